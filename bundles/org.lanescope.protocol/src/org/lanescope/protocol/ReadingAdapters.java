package org.lanescope.protocol;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Reading;

/** Sends a {@link Reading} as {@code {"value": …}} or {@code {"unavailable": reason}}. */
final class ReadingAdapters implements TypeAdapterFactory {
  private static final String VALUE = "value";

  @Override
  @SuppressWarnings("unchecked") // T is a Reading, which Gson's signature cannot say.
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    if (type.getRawType() != Reading.class
        || !(type.getType() instanceof ParameterizedType reading)) {
      return null;
    }
    TypeAdapter<?> values = gson.getAdapter(TypeToken.get(reading.getActualTypeArguments()[0]));
    return (TypeAdapter<T>) new Adapter<>(values).nullSafe();
  }

  private static final class Adapter<V> extends TypeAdapter<Reading<V>> {
    private final TypeAdapter<V> values;

    Adapter(TypeAdapter<V> values) {
      this.values = values;
    }

    @Override
    public void write(JsonWriter out, Reading<V> reading) throws IOException {
      out.beginObject();
      switch (reading) {
        case Reading.Known<V>(V value) -> values.write(out.name(VALUE), value);
        case Reading.Unavailable<V>(String reason) -> out.name("unavailable").value(reason);
      }
      out.endObject();
    }

    @Override
    public Reading<V> read(JsonReader in) throws IOException {
      in.beginObject();
      Reading<V> reading =
          in.nextName().equals(VALUE)
              ? Reading.of(values.read(in))
              : Reading.unavailable(in.nextString());
      in.endObject();
      return reading;
    }
  }
}
