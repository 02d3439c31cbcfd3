package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.testkit.Checkout;

/** The launch attributes of a kernel alone. */
class DapKernelTest {
  private static final Path SOURCE = Checkout.fixture("dap/mirror.hip");

  @Test
  void eachAttributeTakesEffect(@TempDir Path folder) throws Exception {
    Map<String, Object> attributes = new HashMap<>();
    attributes.put("program", SOURCE.toString());
    attributes.put("cwd", folder.toString());
    attributes.put("compiler", "clang++-19");
    attributes.put("compilerFlags", List.of("-DBASE=1000", "-nogpuinc", "-nogpulib"));
    attributes.put("kernel", "mirror");
    attributes.put("grid", "2");
    attributes.put("block", "4");
    attributes.put("lds", 16);
    attributes.put("args", List.of("i32[8]=iota"));
    attributes.put("save", List.of("1=résultat.raw"));
    try (var client = new PlainClient()) {
      client.ask("initialize", Map.of("adapterID", "lanescope"));
      client.ask("launch", attributes);
      client.ask("configurationDone", Map.of());

      assertThat(client.event("exited").get("exitCode").getAsInt()).isZero();
    }
    int[] saved = new int[8];
    ByteBuffer.wrap(Files.readAllBytes(folder.resolve("résultat.raw")))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(saved);
    assertThat(saved).containsExactly(1003, 1002, 1001, 1000, 1007, 1006, 1005, 1004);
  }

  @Test
  void wrongAttributesAreNamed() throws Exception {
    try (var client = new PlainClient()) {
      client.ask("initialize", Map.of("adapterID", "lanescope"));

      assertThat(refusal(client, Map.of("block", 64))).contains("\"block\" must be a string");
      assertThat(refusal(client, Map.of("block", "4", "save", "1=x"))).contains("\"save\"", "list");
      assertThat(refusal(client, Map.of("block", "4", "compiler", "/no/clang")))
          .contains("/no/clang");
    }
  }

  private static String refusal(PlainClient client, Map<String, Object> more) {
    Map<String, Object> attributes = new HashMap<>(more);
    attributes.put("program", SOURCE.toString());
    JsonObject answer = client.send("launch", attributes);
    return answer.get("message").getAsString();
  }
}
