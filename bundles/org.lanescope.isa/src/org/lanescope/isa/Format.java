package org.lanescope.isa;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One instruction format of one architecture: its fixed bits, its fields and its opcodes. */
final class Format {
  private static final Map<String, Field> FIELDS = new HashMap<>();

  static {
    for (Field field : Field.values()) {
      FIELDS.put(field.name(), field);
    }
  }

  private final Encoding encoding;
  private final String name;
  private final int size;
  private final Map<Field, Bits> fields = new EnumMap<>(Field.class);
  private final Map<Modifier, Bits> modifiers = new EnumMap<>(Modifier.class);
  private final Map<Integer, String> rows = new HashMap<>();
  private long fixedMask;
  private long fixedBits;

  /**
   * Reads a name, a size in bytes, and then fixed bits ({@code 31:26=0x36}) and the places of
   * {@link Field}s and {@link Modifier}s ({@code opcode=25:18}).
   */
  Format(Encoding encoding, List<String> words) {
    this.encoding = encoding;
    this.name = words.get(0);
    this.size = Integer.parseInt(words.get(1));
    for (String word : words.subList(2, words.size())) {
      String[] pair = word.split("=");
      define(pair[0].toUpperCase(Locale.ROOT), pair[1]);
    }
  }

  private void define(String key, String value) {
    if (Character.isDigit(key.charAt(0))) {
      Bits bits = Bits.parse(key);
      fixedMask |= bits.mask();
      fixedBits |= Long.decode(value) << bits.low();
    } else if (FIELDS.containsKey(key)) {
      fields.put(FIELDS.get(key), Bits.parse(value));
    } else {
      modifiers.put(Modifier.valueOf(key), Bits.parse(value));
    }
  }

  /** Rows stay text until they are needed: a program uses few, and start-up time counts. */
  void addRow(int number, String row) {
    rows.put(number, row);
  }

  void removeRow(int number) {
    rows.remove(number);
  }

  @Nullable Opcode opcode(int number) {
    String row = rows.get(number);
    return row == null ? null : Opcode.parse(encoding, row);
  }

  Encoding encoding() {
    return encoding;
  }

  String name() {
    return name;
  }

  int size(long words) {
    return size + Integer.BYTES * read(Field.EXTRA_DWORDS, words, 0);
  }

  boolean matches(long words) {
    return (words & fixedMask) == fixedBits;
  }

  boolean has(Field field) {
    return fields.containsKey(field);
  }

  /** The value of a field, or 0 if the format lacks it. */
  int read(Field field, long words, int word2) {
    Bits bits = fields.get(field);
    return bits == null ? 0 : bits.unsigned(bits.within(words, word2));
  }

  int readSigned(Field field, long words, int word2) {
    Bits bits = fields.get(field);
    return bits == null ? 0 : bits.signed(bits.within(words, word2));
  }

  Map<Modifier, Bits> modifiers() {
    return modifiers;
  }
}
