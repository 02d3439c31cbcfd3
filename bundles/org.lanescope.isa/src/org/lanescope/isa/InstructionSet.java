package org.lanescope.isa;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one architecture, read from {@code tables/NAME}. The opcode tables hold {@link
 * Opcode} rows under {@code [FORMAT]} headings. An entry of {@code formats.txt} goes on in indented
 * lines, and is one of:
 *
 * <ul>
 *   <li>{@code opcodes}: the architecture whose opcode tables these only amend, by rows and by
 *       lines {@code without NUMBER...};
 *   <li>{@code features}: its {@link Feature}s;
 *   <li>{@code number}: named numbers;
 *   <li>{@code hwreg}, {@code message}: the names of hardware registers and messages;
 *   <li>{@code format}: a {@link Format}; the first that matches a word is taken;
 *   <li>{@code graphics}: a format of which only the size is known.
 * </ul>
 */
final class InstructionSet {
  static final Set<String> ARCHITECTURES =
      Set.of("gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201");

  private static final String REMOVAL = "without";
  private static final List<String> OPCODE_TABLES = List.of("scalar", "vector", "memory");
  private static final List<Encoding> PROMOTED =
      List.of(Encoding.VOP1, Encoding.VOP2, Encoding.VOPC);

  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<Integer, String> hardwareRegisters = new HashMap<>();
  private final Map<Integer, String> messages = new HashMap<>();
  private final List<Format> formats = new ArrayList<>();
  private final List<String> opcodeSources = new ArrayList<>();
  private final Map<Integer, Opcode> parsed = new ConcurrentHashMap<>();

  InstructionSet(String architecture) {
    for (String entry : read(architecture, "formats").replace("\n ", " ").split("\n")) {
      if (!entry.isEmpty() && !entry.startsWith("#")) {
        List<String> words = words(entry);
        define(words.getFirst(), words.subList(1, words.size()));
      }
    }
    opcodeSources.add(architecture);
    for (String source : opcodeSources) {
      for (String table : OPCODE_TABLES) {
        addRows(read(source, table));
      }
    }
  }

  boolean has(Feature feature) {
    return features.contains(feature);
  }

  int number(String name) {
    return Objects.requireNonNull(numbers.get(name), name);
  }

  @Nullable String hardwareRegister(int id) {
    return hardwareRegisters.get(id);
  }

  @Nullable String message(int id) {
    return messages.get(id);
  }

  @Nullable Format formatOf(long words) {
    for (Format format : formats) {
      if (format.matches(words)) {
        return format;
      }
    }
    return null;
  }

  @Nullable Opcode opcode(Format format, int number) {
    int key = format.encoding().ordinal() << Short.SIZE | number;
    Opcode opcode = parsed.get(key);
    if (opcode == null) {
      opcode = format.opcode(number);
      if (opcode == null && format.encoding() == Encoding.VOP3) {
        opcode = promoted(number);
      }
      if (opcode != null) {
        parsed.put(key, opcode);
      }
    }
    return opcode;
  }

  /** The 32-bit operation that has this number in VOP3. */
  private @Nullable Opcode promoted(int number) {
    for (Encoding home : PROMOTED) {
      int first = number("vop3_of_".concat(home.name().toLowerCase(Locale.ROOT)));
      if (number >= first) {
        Opcode opcode = format(home.name()).opcode(number - first);
        return opcode != null && opcode.is(Trait.E64) ? opcode : null;
      }
    }
    return null;
  }

  private void define(String kind, List<String> words) {
    switch (kind) {
      case "format" -> formats.add(new Format(Encoding.valueOf(words.getFirst()), words));
      case "opcodes" -> opcodeSources.addAll(words);
      case "graphics" -> formats.add(new Format(Encoding.GRAPHICS, words));
      default -> {
        for (String word : words) {
          defineName(kind, word.split("="));
        }
      }
    }
  }

  private void defineName(String kind, String[] pair) {
    switch (kind) {
      case "features" -> features.add(Feature.valueOf(pair[0].toUpperCase(Locale.ROOT)));
      case "number" -> numbers.put(pair[0], Integer.valueOf(pair[1]));
      case "hwreg" -> hardwareRegisters.put(Integer.valueOf(pair[0]), pair[1]);
      case "message" -> messages.put(Integer.valueOf(pair[0]), pair[1]);
      default -> throw new IllegalStateException("Unknown entry in formats.txt: " + kind);
    }
  }

  private void addRows(String table) {
    List<Format> section = new ArrayList<>();
    for (String line : table.split("\n")) {
      if (line.startsWith("[")) {
        section.clear();
        for (String name : words(line.substring(1, line.indexOf(']')))) {
          section.add(format(name));
        }
      } else if (line.startsWith(REMOVAL)) {
        for (String number : words(line.substring(REMOVAL.length()))) {
          section.getFirst().removeRow(Integer.parseInt(number));
        }
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        int space = line.indexOf(' ');
        for (Format format : section) {
          addRow(format, Integer.parseInt(line, 0, space, 10), line.substring(space));
        }
      }
    }
  }

  private static void addRow(Format format, int number, String row) {
    int open = row.indexOf('{');
    if (open >= 0) {
      int close = row.indexOf('}');
      String[] variants = row.substring(open + 1, close).split(",");
      for (int i = 0; i < variants.length; i++) {
        format.addRow(number + i, row.replace(row.substring(open, close + 1), variants[i]));
      }
    } else if (row.indexOf('*') >= 0) {
      format.addRow(number, row.replace("*", format.name().toLowerCase(Locale.ROOT)));
    } else {
      format.addRow(number, row);
    }
  }

  private Format format(String name) {
    for (Format format : formats) {
      if (format.name().equals(name)) {
        return format;
      }
    }
    throw new IllegalStateException("No format " + name + " in formats.txt");
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    StringTokenizer tokenizer = new StringTokenizer(line);
    while (tokenizer.hasMoreTokens()) {
      words.add(tokenizer.nextToken());
    }
    return words;
  }

  private static String read(String architecture, String table) {
    String path = String.join("/", "tables", architecture, table.concat(".txt"));
    try (InputStream in = InstructionSet.class.getResourceAsStream(path)) {
      if (in == null) {
        throw new IllegalStateException("The resource " + path + " is not on the class path");
      }
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
