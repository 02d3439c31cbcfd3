package org.lanescope.protocol;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sends a value of a sealed interface as an object whose one member is named for its record. */
final class SealedAdapters<S> implements TypeAdapterFactory {
  private final Class<S> sealed;

  SealedAdapters(Class<S> sealed) {
    this.sealed = sealed;
  }

  @Override
  @SuppressWarnings("unchecked") // T is S or one of its records, which Gson's signature cannot say.
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    return sealed.isAssignableFrom(type.getRawType())
        ? (TypeAdapter<T>) new Adapter(gson).nullSafe()
        : null;
  }

  private final class Adapter extends TypeAdapter<S> {
    private final Gson gson;

    Adapter(Gson gson) {
      this.gson = gson;
    }

    @Override
    public void write(JsonWriter out, S value) throws IOException {
      out.beginObject().name(value.getClass().getSimpleName());
      writeFields(out, value.getClass(), value);
      out.endObject();
    }

    private <R> void writeFields(JsonWriter out, Class<R> type, Object value) throws IOException {
      fieldsOf(type).write(out, type.cast(value));
    }

    @Override
    public S read(JsonReader in) throws IOException {
      in.beginObject();
      String name = in.nextName();
      Class<?> type =
          Arrays.stream(sealed.getPermittedSubclasses())
              .filter(permitted -> permitted.getSimpleName().equals(name))
              .findFirst()
              .orElseThrow(() -> new JsonParseException(name + " is no " + sealed.getSimpleName()));
      S value = sealed.cast(fieldsOf(type).read(in));
      in.endObject();
      return value;
    }

    private <R> TypeAdapter<R> fieldsOf(Class<R> type) {
      return gson.getDelegateAdapter(SealedAdapters.this, TypeToken.get(type));
    }
  }
}
