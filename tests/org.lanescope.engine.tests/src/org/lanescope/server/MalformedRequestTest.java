package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A client that sends a bad request must not wait for ever. */
class MalformedRequestTest {
  @Test
  void isRefusedByNameWhereverItsNumberStands() throws Exception {
    try (var client = new PlainClient()) {
      assertRefused(
          client.sendText(
              """
              {"command":"stackTrace","arguments":{"threadId":"one"},"type":"request","seq":%d}\
              """),
          "\"one\"");
      assertRefused(
          client.sendText(
              """
              {"arguments":{"threadId":[1]},"type":"request","command":"stackTrace","seq":%d}\
              """),
          "$.arguments.threadId");
      assertRefused(
          client.sendText(
              """
              {"type":"request","command":"stackTrace","arguments":{"threadId":1.5},"seq":%d}\
              """),
          "$.arguments.threadId");
      assertRefused(
          client.sendText(
              """
              {"seq":%d,"type":"request","command":"stackTrace","arguments":{"threadId" 1}}\
              """),
          "Expected ':'");

      assertThat(client.ask("initialize", Map.of("adapterID", "lanescope"))).isNotNull();
    }
  }

  private static void assertRefused(JsonObject answer, String cause) {
    assertThat(answer.get("success").getAsBoolean()).isFalse();
    assertThat(answer.get("command").getAsString()).isEqualTo("stackTrace");
    assertThat(answer.get("message").getAsString()).contains("malformed", cause);
  }
}
