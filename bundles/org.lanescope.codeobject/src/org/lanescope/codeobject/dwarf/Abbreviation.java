package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** The layout that several debugging entries share. */
record Abbreviation(DieTag tag, boolean hasChildren, List<Field> fields) {
  private static final int IMPLICIT_CONSTANT_FORM = 0x21;
  private static final int MAX_FIELDS = 256;

  /** An attribute and its encoding. */
  record Field(long attribute, long form, long implicitConstant) {
    FormValue read(ByteReader in, int offsetSize) {
      return form == IMPLICIT_CONSTANT_FORM
          ? new FormValue.Constant(implicitConstant)
          : FormValue.read(form, in, offsetSize);
    }
  }

  /** Reads a unit's abbreviations, by their codes. */
  static Map<Long, Abbreviation> readTable(ByteReader in) {
    Map<Long, Abbreviation> table = new HashMap<>();
    for (long code = in.uleb128(); code != 0; code = in.uleb128()) {
      table.put(code, new Abbreviation(DieTag.of(in.uleb128()), in.u8() != 0, readFields(in)));
    }
    return table;
  }

  private static List<Field> readFields(ByteReader in) {
    List<Field> fields = new ArrayList<>();
    while (fields.size() <= MAX_FIELDS) {
      long attribute = in.uleb128();
      long form = in.uleb128();
      if (attribute == 0) {
        return fields;
      }
      fields.add(new Field(attribute, form, form == IMPLICIT_CONSTANT_FORM ? in.sleb128() : 0));
    }
    throw new FormatException("an entry has more than the limit of " + MAX_FIELDS + " attributes");
  }
}
