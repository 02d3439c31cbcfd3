package org.lanescope.server.dap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.lsp4j.debug.BreakpointNotVerifiedReason;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsResponse;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.SourceLine;
import org.lanescope.debugger.Breakpoints;

/** DAP replaces whole sets of breakpoints: those of a file, of functions, and of instructions. */
final class DapBreakpoints {
  private final Breakpoints breakpoints;
  private final Map<String, List<Integer>> idsBySet = new HashMap<>();

  private record Wanted(BreakpointSite site, boolean qualified) {}

  DapBreakpoints(Breakpoints breakpoints) {
    this.breakpoints = breakpoints;
  }

  SetBreakpointsResponse setLines(SetBreakpointsArguments arguments) {
    String path =
        Objects.requireNonNullElse(
            arguments.getSource().getPath(), String.valueOf(arguments.getSource().getName()));
    SetBreakpointsResponse response = new SetBreakpointsResponse();
    response.setBreakpoints(
        replace(
            "file " + path,
            arguments.getBreakpoints(),
            line ->
                new Wanted(
                    new BreakpointSite.AtLine(new SourceLine(path, line.getLine())),
                    isSet(line.getCondition())
                        || isSet(line.getHitCondition())
                        || isSet(line.getLogMessage()))));
    return response;
  }

  SetFunctionBreakpointsResponse setFunctions(SetFunctionBreakpointsArguments arguments) {
    SetFunctionBreakpointsResponse response = new SetFunctionBreakpointsResponse();
    response.setBreakpoints(
        replace(
            "functions",
            arguments.getBreakpoints(),
            function ->
                new Wanted(
                    new BreakpointSite.AtFunction(function.getName()),
                    isSet(function.getCondition()) || isSet(function.getHitCondition()))));
    return response;
  }

  SetInstructionBreakpointsResponse setInstructions(SetInstructionBreakpointsArguments arguments) {
    SetInstructionBreakpointsResponse response = new SetInstructionBreakpointsResponse();
    response.setBreakpoints(
        replace(
            "instructions",
            arguments.getBreakpoints(),
            instruction ->
                new Wanted(
                    new BreakpointSite.AtAddress(
                        DapMemory.parse(
                                instruction.getInstructionReference(), instruction.getOffset())
                            .offset()),
                    isSet(instruction.getCondition()) || isSet(instruction.getHitCondition()))));
    return response;
  }

  private <T> org.eclipse.lsp4j.debug.Breakpoint[] replace(
      String set, T @Nullable [] requests, Function<T, Wanted> read) {
    List<Wanted> wanted = requests == null ? List.of() : Arrays.stream(requests).map(read).toList();
    List<Integer> ids = idsBySet.computeIfAbsent(set, _ -> new ArrayList<>());
    ids.forEach(breakpoints::remove);
    ids.clear();
    List<org.eclipse.lsp4j.debug.Breakpoint> answers = new ArrayList<>();
    for (Wanted each : wanted) {
      if (each.qualified()) {
        answers.add(refused());
      } else {
        Breakpoint added = breakpoints.add(each.site(), false);
        ids.add(added.id());
        answers.add(describe(added));
      }
    }
    return answers.toArray(org.eclipse.lsp4j.debug.Breakpoint[]::new);
  }

  static org.eclipse.lsp4j.debug.Breakpoint describe(Breakpoint breakpoint) {
    var answer = new org.eclipse.lsp4j.debug.Breakpoint();
    answer.setId(breakpoint.id());
    answer.setVerified(!breakpoint.locations().isEmpty());
    answer.setMessage(breakpoint.remark());
    if (breakpoint.locations().isEmpty()) {
      answer.setReason(BreakpointNotVerifiedReason.PENDING);
    } else {
      CodeLocation first = breakpoint.locations().getFirst();
      answer.setInstructionReference(Address.global(first.address()).toString());
      answer.setLine(first.line() == null ? null : first.line().line());
    }
    return answer;
  }

  private static org.eclipse.lsp4j.debug.Breakpoint refused() {
    var answer = new org.eclipse.lsp4j.debug.Breakpoint();
    answer.setReason(BreakpointNotVerifiedReason.FAILED);
    answer.setMessage(
        "Conditions, hit counts and log messages are not supported yet. Remove them to set this"
            + " breakpoint.");
    return answer;
  }

  private static boolean isSet(@Nullable String text) {
    return text != null && !text.isBlank();
  }
}
