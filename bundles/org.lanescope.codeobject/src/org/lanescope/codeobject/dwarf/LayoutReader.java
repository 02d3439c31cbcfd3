package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;

/** Reads what is inside a struct, class or union. */
final class LayoutReader {
  private static final int MAX_FIELD_BITS = 128;

  private final TypeReader types;
  private final List<Struct.Member> bases = new ArrayList<>();
  private final List<Struct.Member> members = new ArrayList<>();
  private final List<Struct.TemplateArgument> arguments = new ArrayList<>();
  private @Nullable String shortfall;

  private LayoutReader(TypeReader types) {
    this.types = types;
  }

  static Struct.Layout read(Die struct, TypeReader types) {
    LayoutReader reader = new LayoutReader(types);
    if (struct.has(Attribute.DECLARATION)) {
      reader.shortfall = "the compiler only declared this type; build with -fstandalone-debug";
    } else if (!struct.isComplete()) {
      reader.shortfall = "the debug information of this type is damaged";
    }
    for (Die child : struct.children()) {
      try {
        reader.add(child, struct.number(Attribute.BYTE_SIZE).orElse(0L));
      } catch (FormatException e) {
        reader.shortfall = "the debug information of this type is damaged: " + e.getMessage();
      }
    }
    return new Struct.Layout(
        List.copyOf(reader.bases),
        List.copyOf(reader.members),
        List.copyOf(reader.arguments),
        reader.shortfall);
  }

  private void add(Die child, long structSize) {
    switch (child.tag()) {
      case INHERITANCE -> {
        if (child.flag(Attribute.VIRTUALITY)) {
          shortfall = "virtual base classes are not shown";
        } else {
          bases.add(member(types.typeOf(child).name(), child, structSize));
        }
      }
      case MEMBER -> {
        if (!child.has(Attribute.DECLARATION)) {
          members.add(member(child.name(), child, structSize));
        }
      }
      case TEMPLATE_TYPE, TEMPLATE_VALUE ->
          arguments.add(
              new Struct.TemplateArgument(
                  child.name(), types.typeOf(child), Constants.number(child)));
      default -> {}
    }
  }

  private Struct.Member member(String name, Die entry, long structSize) {
    Type type = types.typeOf(entry);
    long bitSize = entry.number(Attribute.BIT_SIZE).orElse(0L);
    long bit =
        entry.number(Attribute.DATA_MEMBER_LOCATION).orElse(0L) * Byte.SIZE
            + entry.number(Attribute.DATA_BIT_OFFSET).orElse(0L);
    Optional<Long> fromTop = entry.number(Attribute.BIT_OFFSET);
    if (fromTop.isPresent()) {
      // The older form counts from the highest bit of the storage unit to the field's highest.
      long unitBits = entry.number(Attribute.BYTE_SIZE).orElse(type.size()) * Byte.SIZE;
      bit += unitBits - fromTop.get() - bitSize;
    }
    if (bit < 0 || bit / Byte.SIZE > structSize || bitSize < 0 || bitSize > MAX_FIELD_BITS) {
      throw new FormatException("a member lies outside it");
    }
    return new Struct.Member(name, type, bit / Byte.SIZE, (int) (bit % Byte.SIZE), (int) bitSize);
  }
}
