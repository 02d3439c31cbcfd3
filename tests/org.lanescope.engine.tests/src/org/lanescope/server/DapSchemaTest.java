package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.server.dap.DapService;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;

/** All that the adapter sends, against the protocol's own schema, by Python's jsonschema. */
class DapSchemaTest {
  private static final String SOURCE = "stepping.hip";

  private static String schema;

  @BeforeAll
  static void findSchema() {
    schema = System.getProperty("lanescope.dapSchema");
    if (schema == null) {
      Command.Result found =
          Command.run(List.of(Checkout.root().resolve("releng/dap-schema").toString()), "");
      assumeTrue(
          found.status() == 0,
          "Skipped: no DAP schema. Name one with -Dlanescope.dapSchema=FILE. " + found.err());
      schema = found.out().strip();
    }
  }

  @Test
  void everyAnswerAndEventFitsTheSchema() throws Exception {
    List<String> messages = new ArrayList<>();
    try (var client = new PlainClient()) {
      int thread = stop(client);
      look(client, thread);
      move(client, thread);
      messages.addAll(client.received());
    }
    try (var client = new PlainClient()) {
      fault(client);
      messages.addAll(client.received());
    }

    assertThat(complaints(messages)).isEmpty();
    assertThat(values(messages, "command"))
        .containsAll(
            Stream.of(DapService.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(Method::getName)
                .map(name -> name.replace("_", ""))
                .toList());
    assertThat(values(messages, "event"))
        .contains("initialized", "breakpoint", "stopped", "continued", "invalidated", "output")
        .contains("exited", "terminated");
  }

  @Test
  void theValidatorFindsAPlantedFault() {
    assertThat(
            complaints(List.of("{\"seq\":1,\"type\":\"event\",\"event\":\"exited\",\"body\":{}}")))
        .contains("'exitCode' is a required property");
  }

  private static int stop(PlainClient client) {
    client.ask("initialize", Map.of("adapterID", "lanescope"));
    client.ask(
        "setBreakpoints",
        Map.of(
            "lines",
                List.of(ConsoleDriver.line(SOURCE, "call"), ConsoleDriver.line(SOURCE, "host")),
            "source", Map.of("path", Checkout.fixture("debugger/" + SOURCE).toString()),
            "breakpoints",
                List.of(
                    Map.of("line", ConsoleDriver.line(SOURCE, "call")),
                    Map.of("line", ConsoleDriver.line(SOURCE, "host")))));
    client.ask("setFunctionBreakpoints", Map.of("breakpoints", List.of(Map.of("name", "absent"))));
    client.ask("setExceptionBreakpoints", Map.of("filters", List.of("race")));
    String program = ConsoleDriver.fixture(SOURCE).executable().toString();
    client.ask("launch", Map.of("program", program, "target", "simulator"));
    client.ask("configurationDone", Map.of());
    return client.event("stopped").get("threadId").getAsInt();
  }

  private static void look(PlainClient client, int thread) {
    client.ask("threads", Map.of());
    JsonObject frame = first(client.ask("stackTrace", Map.of("threadId", thread)), "stackFrames");
    JsonElement id = frame.get("id");
    JsonElement pc = frame.get("instructionPointerReference");
    JsonObject scopes = client.ask("scopes", Map.of("frameId", id));
    for (JsonElement scope : scopes.getAsJsonArray("scopes")) {
      JsonElement reference = scope.getAsJsonObject().get("variablesReference");
      client.ask("variables", Map.of("variablesReference", reference));
    }
    JsonElement locals = first(scopes, "scopes").get("variablesReference");
    client.ask("setVariable", Map.of("variablesReference", locals, "name", "item", "value", "0"));
    client.ask("setExpression", Map.of("frameId", id, "expression", "item", "value", "0"));
    client.ask("evaluate", Map.of("frameId", id, "expression", "tile", "context", "hover"));
    client.send("evaluate", Map.of("frameId", id, "expression", "1 +", "context", "watch"));
    client.ask("completions", Map.of("frameId", id, "text", "info w", "column", 7));
    client.ask("readMemory", Map.of("memoryReference", "local#0x0", "count", 8));
    client.ask("readMemory", Map.of("memoryReference", "0x10", "count", 8));
    client.ask("writeMemory", Map.of("memoryReference", "local#0x0", "data", "AAAA"));
    client.ask(
        "disassemble",
        Map.of("memoryReference", pc, "instructionOffset", -2000, "instructionCount", 2010));
    client.ask(
        "setInstructionBreakpoints",
        Map.of("breakpoints", List.of(Map.of("instructionReference", pc))));
    JsonElement datum =
        client.ask("dataBreakpointInfo", Map.of("frameId", id, "name", "out[0]")).get("dataId");
    client.ask("dataBreakpointInfo", Map.of("frameId", id, "name", "absent"));
    client.ask("setDataBreakpoints", Map.of("breakpoints", List.of(Map.of("dataId", datum))));
    client.ask("evaluate", Map.of("frameId", id, "expression", "lane 1", "context", "repl"));
  }

  private static void move(PlainClient client, int thread) {
    client.ask("evaluate", Map.of("expression", "delete", "context", "repl"));
    for (String step : List.of("stepIn", "next", "stepOut", "stepBack", "reverseContinue")) {
      client.ask(step, Map.of("threadId", thread));
      client.event("stopped");
    }
    client.ask("evaluate", Map.of("expression", "stepi", "context", "repl"));
    client.event("stopped");
    client.send("pause", Map.of("threadId", thread));
    client.ask("continue", Map.of("threadId", thread));
    client.send("terminate", Map.of());
    client.event("terminated");
    client.ask("disconnect", Map.of());
  }

  private static void fault(PlainClient client) {
    client.ask("initialize", Map.of("adapterID", "lanescope"));
    client.send("attach", Map.of());
    client.send("unheardOf", Map.of());
    client.send("stackTrace", Map.of("threadId", "one"));
    client.send("gotoTargets", Map.of("source", Map.of(), "line", 1));
    String program = ConsoleDriver.fixture("trouble.hip").executable().toString();
    client.ask("launch", Map.of("program", program, "args", List.of("wild"), "arch", "gfx90a"));
    client.ask("configurationDone", Map.of());
    JsonObject stop = client.event("stopped");
    assertThat(client.ask("exceptionInfo", Map.of("threadId", stop.get("threadId"))).toString())
        .contains("MEMORY_VIOLATION");
  }

  private static JsonObject first(JsonObject body, String list) {
    return body.getAsJsonArray(list).get(0).getAsJsonObject();
  }

  private static List<String> values(List<String> messages, String field) {
    return messages.stream()
        .map(message -> JsonParser.parseString(message).getAsJsonObject())
        .filter(message -> message.has(field))
        .map(message -> message.get(field).getAsString())
        .toList();
  }

  private static String complaints(List<String> messages) {
    String validator = Checkout.fixture("dap/validate.py").toString();
    return Command.output(
        List.of("/usr/bin/python3", "-Xutf8", validator, schema), String.join("\n", messages));
  }
}
