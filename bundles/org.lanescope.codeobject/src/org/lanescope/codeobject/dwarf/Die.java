package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;

/** A debugging information entry. Its attributes are decoded when they are asked for. */
final class Die {
  private final Unit unit;
  private final Abbreviation abbreviation;
  private final long attributesOffset;
  private final @Nullable Die parent;
  private final List<Die> children;

  Die(Unit unit, Abbreviation abbreviation, long attributesOffset, @Nullable Die parent) {
    this.unit = unit;
    this.abbreviation = abbreviation;
    this.attributesOffset = attributesOffset;
    this.parent = parent;
    children = abbreviation.hasChildren() ? new ArrayList<>() : List.of();
  }

  Unit unit() {
    return unit;
  }

  DieTag tag() {
    return abbreviation.tag();
  }

  @Nullable Die parent() {
    return parent;
  }

  List<Die> children() {
    return children;
  }

  Optional<FormValue> value(Attribute attribute) {
    ByteReader in = unit.sections().info().at(attributesOffset);
    for (Abbreviation.Field field : abbreviation.fields()) {
      FormValue value = field.read(in, unit.offsetSize());
      if (field.attribute() == attribute.code()) {
        return Optional.of(value);
      }
    }
    return Optional.empty();
  }

  Optional<Long> number(Attribute attribute) {
    return value(attribute).map(FormValue::number);
  }

  Optional<String> text(Attribute attribute) {
    return value(attribute).map(unit::text);
  }

  Optional<Long> address(Attribute attribute) {
    return value(attribute).map(unit::address);
  }
}
