package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/**
 * A debugging information entry. Its attributes are decoded when they are asked for.
 *
 * @param number its place among the entries of its unit
 * @param offset in {@code .debug_info}, which alone tells entries apart
 */
record Die(Unit unit, int number, Abbreviation abbreviation, long offset) {
  private static final int MAX_ORIGINS = 8;

  DieTag tag() {
    return abbreviation.tag();
  }

  @Nullable Die parent() {
    return number == 0 ? null : unit.entry(unit.entries().parent(number));
  }

  List<Die> children() {
    EntryTable table = unit.entries();
    List<Die> children = new ArrayList<>();
    int end = table.end(number);
    for (int child = number + 1; child < end; child = table.end(child)) {
      children.add(unit.entry(child));
    }
    return children;
  }

  List<Die> children(DieTag tag) {
    return children().stream().filter(child -> child.tag() == tag).toList();
  }

  /** Whether no damage hides any of its descendants. */
  boolean isComplete() {
    return unit.entries().isComplete(number);
  }

  boolean has(Attribute attribute) {
    return abbreviation.has(attribute);
  }

  Optional<FormValue> value(Attribute attribute) {
    if (!has(attribute)) {
      return Optional.empty();
    }
    ByteReader in = unit.at(offset);
    in.uleb128();
    for (Abbreviation.Field field : abbreviation.fields()) {
      if (field.attribute() == attribute.code()) {
        return Optional.of(field.read(in, unit.offsetSize()));
      }
      field.skip(in, unit.offsetSize());
    }
    return Optional.empty();
  }

  Optional<Long> number(Attribute attribute) {
    return value(attribute).map(FormValue::number);
  }

  boolean flag(Attribute attribute) {
    return number(attribute).orElse(0L) != 0;
  }

  Optional<String> text(Attribute attribute) {
    return value(attribute).map(unit::text);
  }

  Optional<Long> address(Attribute attribute) {
    return value(attribute).map(unit::address);
  }

  /** The entry that an attribute refers to, if the attribute is there. */
  Optional<Die> follow(Attribute attribute) {
    return value(attribute)
        .map(
            value ->
                switch (value) {
                  case FormValue.UnitReference(long at) -> unit.offset() + at;
                  case FormValue.SectionReference(long at) -> at;
                  default ->
                      throw new FormatException(
                          "an attribute is not the reference that it should be");
                })
        .map(unit.index()::entryAt);
  }

  /** This entry, then what it is an instance or the definition of, down to its declaration. */
  List<Die> origins() {
    List<Die> chain = new ArrayList<>();
    Optional<Die> next = Optional.of(this);
    while (next.isPresent()) {
      if (chain.size() == MAX_ORIGINS) {
        throw new FormatException(
            "an entry has more than the limit of " + MAX_ORIGINS + " origins");
      }
      Die entry = next.get();
      chain.add(entry);
      next =
          entry.follow(Attribute.ABSTRACT_ORIGIN).or(() -> entry.follow(Attribute.SPECIFICATION));
    }
    return chain;
  }

  /** The first of its {@link #origins} that has an attribute; itself if none has. */
  Die holderOf(Attribute attribute) {
    return has(attribute)
        ? this
        : origins().stream().filter(entry -> entry.has(attribute)).findFirst().orElse(this);
  }

  /** Its own name or its origin's; empty if it has none. */
  String name() {
    return holderOf(Attribute.NAME).text(Attribute.NAME).orElse("");
  }

  /** The file that an attribute gives by its number. */
  Optional<SourceFile> file(Attribute attribute) {
    return number(attribute)
        .flatMap(file -> unit.index().lineTableOf(unit).map(table -> table.files().file(file)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Die entry && entry.offset == offset;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(offset);
  }
}
