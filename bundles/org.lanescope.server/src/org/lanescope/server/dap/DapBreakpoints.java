package org.lanescope.server.dap;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.BreakpointNotVerifiedReason;
import org.eclipse.lsp4j.debug.DataBreakpoint;
import org.eclipse.lsp4j.debug.DataBreakpointAccessType;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsResponse;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.SourceLine;
import org.lanescope.debugger.Breakpoints;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Storage;

/**
 * DAP replaces whole sets of breakpoints: those of a file, of functions, of instructions and of
 * data. One that is asked for again keeps its id and its counts.
 */
final class DapBreakpoints {
  private final Debugger debugger;
  private final Breakpoints breakpoints;
  private final Map<String, Map<Wanted, Integer>> idsBySet = new HashMap<>();
  private final Map<String, Datum> dataById = new HashMap<>();

  private record Wanted(BreakpointSite site, DapOptions options) {}

  /** What a client was told that it can watch. */
  record Datum(String expression, @Nullable Focus scope) {}

  DapBreakpoints(Debugger debugger) {
    this.debugger = debugger;
    this.breakpoints = debugger.breakpoints();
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
                    new DapOptions(
                        line.getCondition(), line.getHitCondition(), line.getLogMessage()))));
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
                    new DapOptions(function.getCondition(), function.getHitCondition(), null))));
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
                    new DapOptions(
                        instruction.getCondition(), instruction.getHitCondition(), null))));
    return response;
  }

  /** An exception filter for each check. */
  static ExceptionBreakpointsFilter[] filters() {
    return Arrays.stream(CheckKind.values())
        .map(
            kind -> {
              var filter = new ExceptionBreakpointsFilter();
              filter.setFilter(kind.label());
              filter.setLabel("Check: " + kind.label());
              filter.setDescription("On the simulator, stop at " + kind.description() + ".");
              return filter;
            })
        .toArray(ExceptionBreakpointsFilter[]::new);
  }

  /** Filters that are not ours are ignored, as faults always stop. */
  SetExceptionBreakpointsResponse setChecks(SetExceptionBreakpointsArguments arguments) {
    List<String> filters =
        arguments.getFilters() == null ? List.of() : List.of(arguments.getFilters());
    CheckKind[] kinds =
        filters.stream()
            .flatMap(
                filter ->
                    Arrays.stream(CheckKind.values()).filter(kind -> kind.label().equals(filter)))
            .toArray(CheckKind[]::new);
    var answers =
        replace(
            "checks",
            kinds,
            kind ->
                new Wanted(new BreakpointSite.AtFinding(kind), new DapOptions(null, null, null)));
    SetExceptionBreakpointsResponse response = new SetExceptionBreakpointsResponse();
    if (kinds.length > 0 && kinds.length == filters.size()) {
      response.setBreakpoints(answers);
    }
    return response;
  }

  DataBreakpointInfoResponse describeData(Supplier<Datum> asked) {
    DataBreakpointInfoResponse response = new DataBreakpointInfoResponse();
    try {
      Datum datum = asked.get();
      Storage storage =
          new Evaluator(debugger.inspector(), datum.scope()).storage(datum.expression());
      String id = Integer.toString(dataById.size() + 1);
      dataById.put(id, datum);
      response.setDataId(id);
      response.setDescription(datum.expression() + " at " + storage.address());
      response.setAccessTypes(DataBreakpointAccessType.values());
    } catch (LanescopeException e) {
      response.setDescription(e.getMessage());
    }
    return response;
  }

  SetDataBreakpointsResponse setData(SetDataBreakpointsArguments arguments) {
    SetDataBreakpointsResponse response = new SetDataBreakpointsResponse();
    response.setBreakpoints(replace("data", arguments.getBreakpoints(), this::wantedData));
    return response;
  }

  private Wanted wantedData(DataBreakpoint request) {
    Datum datum = dataById.get(request.getDataId());
    if (datum == null) {
      throw new LanescopeException("That data breakpoint is from another session. Set it again.");
    }
    MemoryAccess access =
        switch (request.getAccessType()) {
          case READ -> MemoryAccess.READ;
          case READ_WRITE -> MemoryAccess.ANY;
          case null, default -> MemoryAccess.WRITE;
        };
    return new Wanted(
        new BreakpointSite.AtMemory(datum.expression(), 0, access, datum.scope()),
        new DapOptions(request.getCondition(), request.getHitCondition(), null));
  }

  private <T> org.eclipse.lsp4j.debug.Breakpoint[] replace(
      String set, T @Nullable [] requests, Function<T, Wanted> read) {
    List<Wanted> wanted = requests == null ? List.of() : Arrays.stream(requests).map(read).toList();
    Map<Wanted, Integer> ids = idsBySet.computeIfAbsent(set, _ -> new HashMap<>());
    for (Wanted old : List.copyOf(ids.keySet())) {
      if (!wanted.contains(old)) {
        breakpoints.remove(Objects.requireNonNull(ids.remove(old)));
      }
    }
    return wanted.stream()
        .map(each -> keepOrAdd(each, ids))
        .toArray(org.eclipse.lsp4j.debug.Breakpoint[]::new);
  }

  private org.eclipse.lsp4j.debug.Breakpoint keepOrAdd(Wanted wanted, Map<Wanted, Integer> ids) {
    try {
      Breakpoint breakpoint =
          breakpoints.all().stream()
              .filter(kept -> Objects.equals(ids.get(wanted), kept.id()))
              .findFirst()
              .orElseGet(() -> breakpoints.add(wanted.site(), wanted.options().toOptions()));
      ids.put(wanted, breakpoint.id());
      return describe(breakpoint);
    } catch (LanescopeException e) {
      var answer = new org.eclipse.lsp4j.debug.Breakpoint();
      answer.setReason(BreakpointNotVerifiedReason.FAILED);
      answer.setMessage(e.getMessage());
      return answer;
    }
  }

  static org.eclipse.lsp4j.debug.Breakpoint describe(Breakpoint breakpoint) {
    var answer = new org.eclipse.lsp4j.debug.Breakpoint();
    answer.setId(breakpoint.id());
    answer.setVerified(!breakpoint.locations().isEmpty());
    answer.setMessage(breakpoint.remark());
    if (breakpoint.site() instanceof BreakpointSite.AtMemory) {
      answer.setVerified(breakpoint.enabled());
    } else if (breakpoint.site() instanceof BreakpointSite.AtFinding) {
      answer.setVerified(breakpoint.remark() == null);
    } else if (breakpoint.locations().isEmpty()) {
      answer.setReason(BreakpointNotVerifiedReason.PENDING);
    } else {
      CodeLocation first = breakpoint.locations().getFirst();
      answer.setInstructionReference(Address.global(first.address()).toString());
      answer.setLine(first.line() == null ? null : first.line().line());
    }
    return answer;
  }
}
