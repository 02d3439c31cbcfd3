package org.lanescope.simulator.alone;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wording;

/** Reads the user's words for an argument, and checks them against the parameter. */
record ArgumentReader(Path directory, KernelOutline.Parameter parameter) {
  private static final int CHUNK_ELEMENTS = 1 << 16;
  private static final int RANDOM_INTEGERS = 100;
  private static final Pattern FILE = Pattern.compile("(?s)(\\w*)@(.+)");
  private static final Pattern BUFFER =
      Pattern.compile("(\\w*)\\[([1-9]\\d{0,17}(?:,[1-9]\\d{0,17}){0,31})](?:=(.+))?");
  private static final Pattern RANDOM = Pattern.compile("random(?::(\\d{1,18}))?");
  private static final Pattern LDS = Pattern.compile("lds:(\\d{1,6})");

  Argument read(String text) {
    Matcher file = FILE.matcher(text);
    String compact = text.replaceAll("\\s", "");
    return switch (parameter.kind()) {
      case VALUE -> value(compact);
      case LDS -> lds(compact);
      case BUFFER -> file.matches() ? file(file.group(1), file.group(2)) : buffer(compact);
    };
  }

  /** A list gives the fields of a vector or a struct, each at its natural alignment. */
  private Argument value(String text) {
    String[] fields = text.split(",", -1);
    ByteBuffer bytes = ByteBuffer.allocate(fields.length * 2 * Long.BYTES);
    List<String> shown = new ArrayList<>();
    ElementType type = null;
    int alignment = 1;
    for (String field : fields) {
      int colon = field.indexOf(':');
      String number = field.substring(colon + 1);
      if (colon >= 0) {
        type = ElementType.named(field.substring(0, colon));
      } else if (type == null) {
        type = impliedType(number, fields.length);
      }
      long bits = type.parse(number);
      type.put(bytes.position(align(bytes.position(), type.bytes())), bits);
      shown.add(type + ":" + type.show(bits));
      alignment = Math.max(alignment, type.bytes());
    }
    int size = align(bytes.position(), alignment);
    if (size != parameter.size()) {
      throw mismatch(
          "That makes %s, and the parameter takes %d."
              .formatted(Wording.count(size, "byte"), parameter.size()));
    }
    return new Argument.Value(Arrays.copyOf(bytes.array(), size), String.join(",", shown));
  }

  private ElementType impliedType(String number, int fields) {
    return ElementType.ofSourceType(parameter.type())
        .or(() -> fields == 1 ? ElementType.usualFor(number, parameter.size()) : Optional.empty())
        .orElseThrow(() -> mismatch("The type of its numbers is unknown."));
  }

  private Argument lds(String text) {
    Matcher size = LDS.matcher(text);
    if (!size.matches()) {
      throw mismatch("It takes a number of bytes.");
    }
    return new Argument.Lds(Integer.parseInt(size.group(1)));
  }

  private Argument buffer(String text) {
    if (text.equals("null")) {
      return new Argument.Value(new byte[parameter.size()], "null");
    }
    Matcher parts = BUFFER.matcher(text);
    if (!parts.matches()) {
      throw mismatch("It takes a buffer, a file such as @data.npy, or null.");
    }
    List<Long> shape = Stream.of(parts.group(2).split(",")).map(Long::valueOf).toList();
    ElementType type =
        elementType(parts.group(1))
            .orElseThrow(() -> mismatch("The type of its elements is unknown."));
    Layout layout = new Layout(type, shape, false);
    String pattern = parts.group(3);
    return new Argument.Buffer(
        layout,
        pattern == null ? Argument.Contents.ZEROS : generated(layout, pattern(type, pattern)));
  }

  private Argument file(String typeName, String name) {
    MemorySegment bytes = CodeObjectFile.map(KernelFile.resolve(directory, name));
    Npy.Array array =
        name.endsWith(".npy") || Npy.recognizes(bytes)
            ? npy(typeName, name, bytes)
            : raw(typeName, name, bytes);
    if (array.layout().count() == 0) {
      throw new LanescopeException(name + " holds no elements. Pass null for an empty buffer.");
    }
    return new Argument.Buffer(
        array.layout(), (device, address) -> device.write(address, array.data()));
  }

  /** NumPy's default is f64, so a file for a {@code float*} is easily wrong. */
  private Npy.Array npy(String typeName, String name, MemorySegment bytes) {
    Npy.Array array = Npy.read(name, bytes);
    Layout held = array.layout();
    ElementType wanted = elementType(typeName).orElse(held.type());
    boolean fits =
        wanted.bytes() == held.type().bytes()
            && (!typeName.isEmpty()
                || wanted == ElementType.BF16
                || wanted.isReal() == held.type().isReal());
    if (!fits) {
      throw new LanescopeException(
          "%s holds %s, not %s. Convert it, or write %s@%s to pass it as it is."
              .formatted(name, held.type(), wanted, held.type(), name));
    }
    return new Npy.Array(new Layout(wanted, held.shape(), held.fortranOrder()), array.data());
  }

  private Npy.Array raw(String typeName, String name, MemorySegment bytes) {
    ElementType type = elementType(typeName).orElse(ElementType.U8);
    if (bytes.byteSize() % type.bytes() != 0) {
      throw new LanescopeException(
          "%s holds %d bytes, which is no whole number of %s. Check the file."
              .formatted(name, bytes.byteSize(), type));
    }
    return new Npy.Array(new Layout(type, List.of(bytes.byteSize() / type.bytes()), false), bytes);
  }

  private Optional<ElementType> elementType(String name) {
    return name.isEmpty()
        ? ElementType.ofSourceType(parameter.type())
        : Optional.of(ElementType.named(name));
  }

  /** The bits of each element in turn, by its index. */
  private static LongUnaryOperator pattern(ElementType type, String text) {
    if (text.equals("iota")) {
      return type::ofReal;
    }
    Matcher random = RANDOM.matcher(text);
    if (random.matches()) {
      Random numbers = new Random(Long.parseLong(Objects.requireNonNullElse(random.group(1), "0")));
      return _ -> type.ofReal(numbers.nextFloat() * (type.isReal() ? 1 : RANDOM_INTEGERS));
    }
    long[] cycle = Stream.of(text.split(",", -1)).mapToLong(type::parse).toArray();
    return index -> cycle[(int) (index % cycle.length)];
  }

  private static Argument.Contents generated(Layout layout, LongUnaryOperator element) {
    ElementType type = layout.type();
    long count = layout.count();
    return (device, address) -> {
      ByteBuffer chunk = ByteBuffer.allocate(CHUNK_ELEMENTS * type.bytes());
      for (long first = 0; first < count; first += CHUNK_ELEMENTS) {
        chunk.clear();
        for (long index = first; index < count && chunk.hasRemaining(); index++) {
          type.put(chunk, element.applyAsLong(index));
        }
        device.write(address + first * type.bytes(), MemorySegment.ofBuffer(chunk.flip()));
      }
    };
  }

  private LanescopeException mismatch(String cause) {
    return new LanescopeException(cause + " Write it like " + parameter.example() + ".");
  }

  private static int align(int offset, int alignment) {
    return Math.ceilDiv(offset, alignment) * alignment;
  }
}
