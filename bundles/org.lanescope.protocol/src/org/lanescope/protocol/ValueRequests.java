package org.lanescope.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.Variable;

/**
 * The part of {@link Engine} that is about variables, expressions and the console. A format is one
 * of the letters d, u, x, o, t and f that {@code print} takes, or null for the natural one.
 *
 * <p>A bad expression is refused with a sentence, which may be followed by two lines: the
 * expression, and a caret under its fault.
 */
@JsonSegment("lanescope")
public interface ValueRequests {
  /** The frame's arguments, then the locals that are in scope. */
  @JsonRequest
  CompletableFuture<List<Variable>> variables(FrameQuery query);

  /** Evaluates an expression. It refuses an assignment, so it is safe for hovers. */
  @JsonRequest
  CompletableFuture<Variable> inspect(ValueQuery query);

  /** At most 10,000 of a value's members or elements. A page past the end is short or empty. */
  @JsonRequest
  CompletableFuture<List<Variable>> children(ChildQuery query);

  /** Answers with the new value. An {@code edited} event precedes the answer. */
  @JsonRequest
  CompletableFuture<Variable> assign(Assignment assignment);

  /** A bad expression costs only its own column. */
  @JsonRequest
  CompletableFuture<LaneTable> acrossLanes(LaneQuery query);

  /** What the instruction at a wave's pc does in LDS: one answer, or none. */
  @JsonRequest
  CompletableFuture<List<LdsAccess>> ldsAccess(Engine.WaveRef wave);

  /** Runs a console command. One that runs the program is answered at once, and events follow. */
  @JsonRequest
  CompletableFuture<CommandOutput> command(CommandLine line);

  /** Completes the command, variable or member with which the line ends. */
  @JsonRequest
  CompletableFuture<Completions> complete(CommandLine line);

  /** Names a frame of a lane. */
  record FrameQuery(Focus focus, @Nullable Character format) {}

  /** An expression; without a focus it can use only numbers and global memory. */
  record ValueQuery(@Nullable Focus focus, String expression, @Nullable Character format) {}

  /** A page of the children of a value. */
  record ChildQuery(ValueQuery parent, int first, int count) {}

  /** A place, and an expression for its new value. */
  record Assignment(ValueQuery place, String value) {}

  /** Expressions to evaluate in the focused frame, over its wave or its whole workgroup. */
  record LaneQuery(
      Focus focus, List<String> expressions, boolean workgroup, @Nullable Character format) {}

  /** A line typed in the console, with the IDE's focus. */
  record CommandLine(@Nullable Focus focus, String line) {}

  /** Whole lines without the last line's end, and the focus that the command has left. */
  record CommandOutput(String text, @Nullable Focus focus) {}
}
