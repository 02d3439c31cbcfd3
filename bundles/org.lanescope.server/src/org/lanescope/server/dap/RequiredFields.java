package org.lanescope.server.dap;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.jspecify.annotations.Nullable;

/** What the protocol's schema requires, and LSP4J leaves out when it is empty. */
public final class RequiredFields implements TypeAdapterFactory {
  /** A refusal must have a body. */
  public static Message complete(Message message) {
    if (message instanceof ResponseMessage response
        && response.getError() != null
        && response.getError().getData() == null) {
      response.getError().setData(new JsonObject());
    }
    return message;
  }

  /** A datum that cannot be watched must have a {@code dataId} of null. */
  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    if (type.getRawType() != DataBreakpointInfoResponse.class) {
      return null;
    }
    TypeAdapter<T> usual = gson.getDelegateAdapter(this, type);
    return new TypeAdapter<>() {
      @Override
      public void write(JsonWriter out, T answer) throws IOException {
        JsonObject fields = usual.toJsonTree(answer).getAsJsonObject();
        fields.entrySet().removeIf(field -> field.getValue().isJsonNull());
        fields.add("dataId", fields.get("dataId"));
        out.jsonValue(fields.toString());
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return usual.read(in);
      }
    };
  }
}
