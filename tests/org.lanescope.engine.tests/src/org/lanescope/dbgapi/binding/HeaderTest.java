package org.lanescope.dbgapi.binding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Rocm;

/** Compares the binding's numbers with what a C compiler finds in the real header. */
class HeaderTest {
  private static final ApiVersion VERSION = new ApiVersion(0, 77, 2);

  /** The type of each answer, as the header's comments give it. Others have eight bytes. */
  private static final Map<Query, String> ANSWERS =
      Map.ofEntries(
          Map.entry(Query.PROCESS_INFO_NOTIFIER, "amd_dbgapi_notifier_t"),
          Map.entry(Query.PROCESS_INFO_PRECISE_MEMORY_SUPPORTED, "amd_dbgapi_memory_precision_t"),
          Map.entry(
              Query.PROCESS_INFO_PRECISE_ALU_EXCEPTIONS_SUPPORTED,
              "amd_dbgapi_alu_exceptions_precision_t"),
          Map.entry(Query.PROCESS_INFO_CORE_STATE, "amd_dbgapi_core_state_data_t"),
          Map.entry(Query.AGENT_INFO_STATE, "amd_dbgapi_agent_state_t"),
          Map.entry(Query.DISPATCH_INFO_WORKGROUP_SIZES, "uint16_t[3]"),
          Map.entry(Query.DISPATCH_INFO_GRID_SIZES, "uint32_t[3]"),
          Map.entry(Query.WAVE_INFO_STATE, "amd_dbgapi_wave_state_t"),
          Map.entry(Query.WAVE_INFO_STOP_REASON, "amd_dbgapi_wave_stop_reasons_t"),
          Map.entry(Query.WAVE_INFO_WATCHPOINTS, "amd_dbgapi_watchpoint_list_t"),
          Map.entry(Query.WAVE_INFO_WORKGROUP_COORD, "uint32_t[3]"),
          Map.entry(Query.WAVE_INFO_WAVE_NUMBER_IN_WORKGROUP, "uint32_t"),
          Map.entry(Query.EVENT_INFO_RUNTIME_STATE, "amd_dbgapi_runtime_state_t"));

  private final List<Map.Entry<String, Long>> claims = new ArrayList<>();

  private void claim(String expression, long value) {
    claims.add(Map.entry(expression, value));
  }

  private void constant(String name, long value) {
    claim("(int) AMD_DBGAPI_" + name, value);
  }

  private void verifyClaims() {
    String source =
        claims.stream()
            .map(claim -> "printf(\"%%ld\\n\", (long) (%s));\n".formatted(claim.getKey()))
            .collect(
                Collectors.joining(
                    "", "#include <stdio.h>\n#include <amd-dbgapi.h>\nint main() {\n", "}\n"));
    List<Long> found =
        Command.output(Rocm.compile("header", source)).lines().map(Long::valueOf).toList();
    assertThat(claims)
        .isNotEmpty()
        .containsExactlyElementsOf(
            IntStream.range(0, found.size())
                .mapToObj(i -> Map.entry(claims.get(i).getKey(), found.get(i)))
                .toList());
  }

  @Test
  void constantsAndStructures() throws IllegalAccessException {
    for (Field field : Abi.class.getDeclaredFields()) {
      switch (field.get(null)) {
        case Integer value -> constant(field.getName(), value);
        case StructLayout struct ->
            structure("amd_dbgapi_" + field.getName().toLowerCase(Locale.ROOT) + "_t", struct);
        default -> assertThat(field.getName()).isIn("GLOBAL_SPACE", "STOP_REASONS");
      }
    }
    claim("AMD_DBGAPI_ADDRESS_SPACE_GLOBAL.handle", Abi.GLOBAL_SPACE);
    claim("offsetof(amd_dbgapi_direct_call_register_pair_information_t, target_address)", 0);
    verifyClaims();
  }

  private void structure(String type, StructLayout struct) {
    claim("sizeof(" + type + ")", struct.byteSize());
    for (MemoryLayout member : struct.memberLayouts()) {
      member
          .name()
          .ifPresent(
              name -> {
                claim("offsetof(%s, %s)".formatted(type, name), Abi.offset(struct, name));
                claim("sizeof(((%s*) 0)->%s)".formatted(type, name), member.byteSize());
              });
    }
  }

  @Test
  void enumerationsAndQueries() {
    Abi.STOP_REASONS.forEach(
        reason -> constant("WAVE_STOP_REASON_" + reason, 1 << Abi.STOP_REASONS.indexOf(reason)));
    // That status is newer than this header.
    EnumSet.complementOf(EnumSet.of(Status.ERROR_MEMORY_UNAVAILABLE))
        .forEach(status -> constant("STATUS_" + status, status.code));
    Stream.of(WatchpointHandle.Kind.values())
        .forEach(kind -> constant("WATCHPOINT_KIND_" + kind, kind.code));
    Stream.of(PendingEvent.RuntimeState.values())
        .forEach(state -> constant("RUNTIME_STATE_" + state, state.ordinal() + 1));
    for (Query query : Query.values()) {
      constant(query.name(), query.number(VERSION));
      claim("sizeof(" + ANSWERS.getOrDefault(query, "uint64_t") + ")", query.size);
    }
    verifyClaims();
  }

  @Test
  void everyFunctionTakesItsNumberOfArgumentsAndEachFitsARegister() throws IOException {
    String header = Files.readString(Rocm.dbgapiHeader()).replaceAll("(?s)/\\*.*?\\*/", "");
    for (Call call : Call.values()) {
      Matcher declaration =
          Pattern.compile("(?s)\\b" + call.symbol() + "\\s*\\((.*?)\\)\\s*AMD_DBGAPI_VERSION")
              .matcher(header);
      assertThat(declaration.find()).as(call.symbol()).isTrue();
      List<String> parameters =
          Stream.of(declaration.group(1).replaceAll("\\([^)]*,[^)]*\\)", "").split(","))
              .map(String::strip)
              .filter(each -> !each.equals("void"))
              .toList();
      assertThat(parameters).as(call.symbol()).hasSize(call.parameters);
      parameters.stream()
          .filter(each -> !each.contains("*"))
          .forEach(each -> claim("sizeof(%s) <= 8".formatted(each.split("\\s+")[0]), 1));
    }
    verifyClaims();
  }
}
