package org.lanescope.codeobject;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;

/** A map in the MessagePack metadata of a code object. */
record MetadataMap(Map<?, ?> entries) {
  private static final int MAX_DEPTH = 32;

  static {
    // Otherwise the library uses sun.misc.Unsafe, and the JVM warns on standard error.
    System.setProperty("msgpack.universal-buffer", "true");
  }

  static MetadataMap parse(MemorySegment bytes) {
    try (MessageUnpacker in =
        MessagePack.newDefaultUnpacker(bytes.toArray(ValueLayout.JAVA_BYTE))) {
      return asMap(read(in, bytes.byteSize(), 0));
    } catch (IOException | MessagePackException e) {
      throw new FormatException("the kernel metadata is not valid MessagePack");
    }
  }

  String text(String key) {
    if (entries.get(key) instanceof String text) {
      return text;
    }
    throw invalid(key);
  }

  @Nullable String textOrNull(String key) {
    return entries.get(key) instanceof String text ? text : null;
  }

  int size(String key) {
    if (entries.get(key) instanceof Long size && size >= 0 && size <= Integer.MAX_VALUE) {
      return size.intValue();
    }
    throw invalid(key);
  }

  int sizeOrZero(String key) {
    return entries.containsKey(key) ? size(key) : 0;
  }

  boolean flag(String key) {
    return Boolean.TRUE.equals(entries.get(key));
  }

  /** The maps of a list; none if the key is absent. */
  List<MetadataMap> maps(String key) {
    return switch (entries.get(key)) {
      case null -> List.of();
      case List<?> list -> list.stream().map(MetadataMap::asMap).toList();
      default -> throw invalid(key);
    };
  }

  /** Unlike the library's own tree reader, this trusts no length and limits the depth. */
  private static Object read(MessageUnpacker in, long totalSize, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw new FormatException("the kernel metadata nests deeper than the limit of " + MAX_DEPTH);
    }
    return switch (in.getNextFormat().getValueType()) {
      case MAP -> {
        Map<Object, Object> map = new HashMap<>();
        for (int left = in.unpackMapHeader(); left > 0; left--) {
          map.put(read(in, totalSize, depth + 1), read(in, totalSize, depth + 1));
        }
        yield map;
      }
      case ARRAY -> {
        List<Object> list = new ArrayList<>();
        for (int left = in.unpackArrayHeader(); left > 0; left--) {
          list.add(read(in, totalSize, depth + 1));
        }
        yield list;
      }
      case STRING -> {
        int length = in.unpackRawStringHeader();
        if (length > totalSize) {
          throw new FormatException("the kernel metadata is cut short");
        }
        yield new String(in.readPayload(length), StandardCharsets.UTF_8);
      }
      case INTEGER -> in.unpackLong();
      case BOOLEAN -> in.unpackBoolean();
      default -> {
        in.skipValue();
        yield Optional.empty();
      }
    };
  }

  private static MetadataMap asMap(Object value) {
    if (value instanceof Map<?, ?> map) {
      return new MetadataMap(map);
    }
    throw new FormatException("the kernel metadata has a value where a map belongs");
  }

  private static FormatException invalid(String key) {
    return new FormatException("the kernel metadata has no valid " + key);
  }
}
