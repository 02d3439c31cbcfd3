package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/**
 * The layout that several debugging entries share.
 *
 * @param fixedSize the bytes of all attributes, or -1 if they vary
 */
record Abbreviation(DieTag tag, boolean hasChildren, List<Field> fields, int fixedSize) {
  private static final int IMPLICIT_CONSTANT_FORM = 0x21;
  private static final int MAX_FIELDS = 256;

  /** An attribute and its encoding. */
  record Field(long attribute, long form, long implicitConstant, int fixedSize) {
    void skip(ByteReader in, int offsetSize) {
      if (fixedSize >= 0) {
        in.skip(fixedSize);
      } else {
        read(in, offsetSize);
      }
    }

    FormValue read(ByteReader in, int offsetSize) {
      return form == IMPLICIT_CONSTANT_FORM
          ? new FormValue.Constant(implicitConstant)
          : FormValue.read(form, in, offsetSize);
    }
  }

  /** Reads a unit's abbreviations, by their codes. */
  static Map<Long, Abbreviation> readTable(ByteReader in, int offsetSize) {
    Map<Long, Abbreviation> table = new HashMap<>();
    for (long code = in.uleb128(); code != 0; code = in.uleb128()) {
      DieTag tag = DieTag.of(in.uleb128());
      boolean hasChildren = in.u8() != 0;
      List<Field> fields = readFields(in, offsetSize);
      boolean varies = fields.stream().anyMatch(field -> field.fixedSize() < 0);
      int size = varies ? -1 : fields.stream().mapToInt(Field::fixedSize).sum();
      table.put(code, new Abbreviation(tag, hasChildren, fields, size));
    }
    return table;
  }

  boolean has(Attribute attribute) {
    return positionOf(attribute) >= 0;
  }

  /** Whether it has both attributes, in this order. */
  boolean hasInOrder(Attribute first, Attribute second) {
    return has(first) && positionOf(first) < positionOf(second);
  }

  private int positionOf(Attribute attribute) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).attribute() == attribute.code()) {
        return i;
      }
    }
    return -1;
  }

  void skipAttributes(ByteReader in, int offsetSize) {
    if (fixedSize >= 0) {
      in.skip(fixedSize);
      return;
    }
    for (Field field : fields) {
      field.skip(in, offsetSize);
    }
  }

  private static List<Field> readFields(ByteReader in, int offsetSize) {
    List<Field> fields = new ArrayList<>();
    while (fields.size() <= MAX_FIELDS) {
      long attribute = in.uleb128();
      long form = in.uleb128();
      if (attribute == 0) {
        return fields;
      }
      fields.add(
          form == IMPLICIT_CONSTANT_FORM
              ? new Field(attribute, form, in.sleb128(), 0)
              : new Field(attribute, form, 0, FormValue.fixedSize(form, offsetSize)));
    }
    throw new FormatException("an entry has more than the limit of " + MAX_FIELDS + " attributes");
  }
}
