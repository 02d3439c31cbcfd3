package org.lanescope.server.dap;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Objects;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * LSP4J stops reading a request at the first argument of a wrong type, and cannot answer if the
 * request's number comes later. So it is given the arguments last.
 */
public final class ArgumentsLast implements TypeAdapterFactory {
  private static final String ARGUMENTS = "arguments";

  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    if (type.getRawType() != Message.class) {
      return null;
    }
    TypeAdapter<T> usual = gson.getDelegateAdapter(this, type);
    return new TypeAdapter<>() {
      @Override
      public void write(JsonWriter out, T message) throws IOException {
        usual.write(out, message);
      }

      @Override
      public T read(JsonReader in) throws IOException {
        JsonObject fields = new JsonObject();
        try {
          readFields(in, fields);
        } catch (IOException | JsonParseException e) {
          fields.remove(ARGUMENTS);
          throw refusal((Message) usual.fromJsonTree(fields), e);
        }
        try {
          return usual.fromJson(withArgumentsLast(fields));
        } catch (MessageIssueException e) {
          throw refusal(e.getRpcMessage(), e.getIssues().getFirst().getCause());
        }
      }
    };
  }

  private static void readFields(JsonReader in, JsonObject fields) throws IOException {
    in.beginObject();
    while (in.hasNext()) {
      fields.add(in.nextName(), JsonParser.parseReader(in));
    }
    in.endObject();
  }

  /** As text, because Gson's reader of trees cuts a number that does not fit its field. */
  private static String withArgumentsLast(JsonObject fields) {
    JsonElement arguments = fields.remove(ARGUMENTS);
    if (arguments != null) {
      fields.add(ARGUMENTS, arguments);
    }
    return fields.toString();
  }

  /** Gson's words name the field. Their place in the line is that of the rearranged text. */
  private static MessageIssueException refusal(Message request, Throwable failure) {
    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
    String reason =
        String.valueOf(cause.getMessage()).replaceAll(" line \\d+ column \\d+ path|\n.*", "");
    return new MessageIssueException(
        request,
        new MessageIssue(
            "The request is malformed: " + reason, ResponseErrorCode.ParseError.getValue()));
  }
}
