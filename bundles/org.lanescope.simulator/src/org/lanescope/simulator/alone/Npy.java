package org.lanescope.simulator.alone;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wording;

/** NumPy's {@code .npy} files, of versions 1 to 3, with little-endian numbers. */
final class Npy {
  private static final String MAGIC = "\u0093NUMPY";
  private static final int VERSION = 6;
  private static final int HEADER_LENGTH = 8;
  private static final int MAX_HEADER_BYTES = 1 << 16;
  private static final int ALIGNMENT = 64;
  private static final Pattern TYPE =
      Pattern.compile("['\"]descr['\"]\\s*:\\s*(?:['\"]([^'\"]{1,16})['\"]|\\[)");
  private static final Pattern ORDER =
      Pattern.compile("['\"]fortran_order['\"]\\s*:\\s*(True|False)");
  private static final Pattern SHAPE =
      Pattern.compile(
          "['\"]shape['\"]\\s*:\\s*\\(((?:\\s*\\d{1,18}+L?\\s*(?:,|(?=\\)))){0,64}+)\\s*\\)");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** What a file holds. */
  record Array(Layout layout, MemorySegment data) {}

  private Npy() {}

  static boolean recognizes(MemorySegment file) {
    return file.byteSize() >= MAGIC.length() && text(file.asSlice(0, MAGIC.length())).equals(MAGIC);
  }

  static Array read(String name, MemorySegment file) {
    if (!recognizes(file) || file.byteSize() < HEADER_LENGTH + Integer.BYTES) {
      throw refusal(name, "it does not start as a .npy file does");
    }
    ByteBuffer start =
        file.asSlice(0, HEADER_LENGTH + Integer.BYTES)
            .asByteBuffer()
            .order(ByteOrder.LITTLE_ENDIAN);
    int version = start.get(VERSION);
    if (version < 1 || version > 3) {
      throw refusal(name, "it is of version " + version + ", and 1 to 3 are read");
    }
    int headerStart = HEADER_LENGTH + (version == 1 ? Short.BYTES : Integer.BYTES);
    int length = version == 1 ? start.getChar(HEADER_LENGTH) : start.getInt(HEADER_LENGTH);
    if (length < 0 || length > MAX_HEADER_BYTES || headerStart + length > file.byteSize()) {
      throw refusal(name, "its header is cut short, or over the limit of 64 KiB");
    }
    Layout layout = layout(name, text(file.asSlice(headerStart, length)));
    MemorySegment data = file.asSlice(headerStart + length);
    if (data.byteSize() != layout.bytes()) {
      throw refusal(
          name,
          "it holds %d bytes of data, and %s takes %d"
              .formatted(data.byteSize(), layout, layout.bytes()));
    }
    return new Array(layout, data);
  }

  static byte[] header(Layout layout) {
    String shape = layout.shape().stream().map(String::valueOf).collect(Collectors.joining(", "));
    String fields =
        "{'descr': '%s', 'fortran_order': %s, 'shape': (%s%s), }"
            .formatted(
                layout.type().numpy(),
                layout.fortranOrder() ? "True" : "False",
                shape,
                layout.shape().size() == 1 ? "," : "");
    int start = HEADER_LENGTH + Short.BYTES;
    int total = Math.ceilDiv(start + fields.length() + 1, ALIGNMENT) * ALIGNMENT;
    String padded = fields + " ".repeat(total - start - fields.length() - 1) + "\n";
    return ByteBuffer.allocate(total)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(MAGIC.getBytes(StandardCharsets.ISO_8859_1))
        .put(new byte[] {1, 0})
        .putShort((short) padded.length())
        .put(padded.getBytes(StandardCharsets.ISO_8859_1))
        .array();
  }

  private static Layout layout(String name, String header) {
    Matcher type = TYPE.matcher(header);
    Matcher order = ORDER.matcher(header);
    Matcher shape = SHAPE.matcher(header);
    if (!type.find() || !order.find() || !shape.find()) {
      throw refusal(name, "its header is damaged");
    }
    String description = Objects.requireNonNullElse(type.group(1), "records");
    return new Layout(
        ElementType.ofNumpy(description)
            .orElseThrow(
                () ->
                    refusal(
                        name,
                        "its elements are "
                            + Wording.printable(description)
                            + ", not little-endian integers or floats")),
        DIGITS
            .matcher(shape.group(1))
            .results()
            .map(digits -> Long.valueOf(digits.group()))
            .toList(),
        order.group(1).equals("True"));
  }

  private static String text(MemorySegment bytes) {
    return new String(bytes.toArray(ValueLayout.JAVA_BYTE), StandardCharsets.ISO_8859_1);
  }

  private static LanescopeException refusal(String name, String cause) {
    return new LanescopeException(
        "Cannot read %s: %s. Save it again with numpy.save.".formatted(name, cause));
  }
}
