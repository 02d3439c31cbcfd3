package org.lanescope.protocol;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;

/** Sends arrays as Base64, which is far quicker to parse than lists of numbers. */
final class BulkAdapters {
  private BulkAdapters() {}

  static final class Bytes extends TypeAdapter<byte[]> {
    @Override
    public void write(JsonWriter out, byte[] bytes) throws IOException {
      out.value(Base64.getEncoder().encodeToString(bytes));
    }

    @Override
    public byte[] read(JsonReader in) throws IOException {
      return Base64.getDecoder().decode(in.nextString());
    }
  }

  static final class Ints extends TypeAdapter<int[]> {
    private final Bytes bytes = new Bytes();

    @Override
    public void write(JsonWriter out, int[] values) throws IOException {
      ByteBuffer buffer = ByteBuffer.allocate(values.length * Integer.BYTES);
      buffer.asIntBuffer().put(values);
      bytes.write(out, buffer.array());
    }

    @Override
    public int[] read(JsonReader in) throws IOException {
      // Standard DAP shares the connection, and editors send a breakpoint's lines as an array.
      if (in.peek() == JsonToken.BEGIN_ARRAY) {
        return JsonParser.parseReader(in).getAsJsonArray().asList().stream()
            .mapToInt(JsonElement::getAsInt)
            .toArray();
      }
      ByteBuffer buffer = ByteBuffer.wrap(bytes.read(in));
      int[] values = new int[buffer.remaining() / Integer.BYTES];
      buffer.asIntBuffer().get(values);
      return values;
    }
  }
}
