package org.lanescope.server.dap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.Frame;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Inspector;

/** Shows waves as threads, and their stacks. */
final class DapFrames {
  /** DAP cannot page threads, and a GPU holds thousands of waves. */
  static final int MAX_THREADS = 256;

  /**
   * Stands for the program while no wave is resident, as a client needs a thread to pause or
   * resume.
   */
  static final int HOST_THREAD = Integer.MAX_VALUE;

  private final Debugger debugger;
  private final Function<String, Source> sources;
  private final Handles<Focus> frames = new Handles<>("frame");
  private @Nullable Focus focus;

  DapFrames(Debugger debugger, Function<String, Source> sources) {
    this.debugger = debugger;
    this.sources = sources;
  }

  static int threadOf(@Nullable Focus focus) {
    return focus == null ? HOST_THREAD : (int) focus.wave().value();
  }

  @Nullable Focus focus() {
    return focus;
  }

  void focusOn(@Nullable Focus newFocus) {
    focus = newFocus;
  }

  void forget() {
    frames.clear();
  }

  /** The frame, in the lane that its wave has now; the session's focus if no frame is named. */
  @Nullable Focus frame(@Nullable Integer id) {
    return id == null ? focus : knownFrame(id);
  }

  Focus knownFrame(int id) {
    Focus frame = frames.get(id);
    return focus != null && focus.wave().equals(frame.wave())
        ? frame.withLane(focus.lane())
        : frame;
  }

  /** The innermost frame of a thread, in the focused lane if it has the focus. */
  Focus thread(int id) {
    if (id == HOST_THREAD) {
      throw new LanescopeException(
          "Host code is not debugged. Set a breakpoint in a kernel, and continue.");
    }
    Inspector inspector = debugger.inspector();
    return (threadOf(focus) == id && focus != null
            ? focus
            : inspector.focusOn(inspector.wave(new WaveId(id))))
        .withFrame(0);
  }

  /** Clients resume a program by whatever thread they last heard of. */
  @Nullable Focus threadIfResident(int id) {
    return debugger.isAlive() && debugger.inspector().target().wave(new WaveId(id)).isPresent()
        ? thread(id)
        : null;
  }

  ThreadsResponse threads() {
    List<Wave> waves =
        debugger.isAlive() && !debugger.isRunning()
            ? debugger.inspector().target().waves()
            : List.of();
    int focused = threadOf(focus);
    List<org.eclipse.lsp4j.debug.Thread> threads =
        waves.stream()
            .sorted(Comparator.comparing(wave -> wave.id().value() != focused))
            .limit(MAX_THREADS)
            .sorted(Comparator.comparing(Wave::id))
            .map(
                wave ->
                    named(
                        (int) wave.id().value(),
                        "Wave "
                            + wave.id()
                            + ", workgroup "
                            + wave.position()
                                .describe(position -> position.workgroup().toString())))
            .toList();
    ThreadsResponse response = new ThreadsResponse();
    response.setThreads(
        (threads.isEmpty() ? List.of(named(HOST_THREAD, "Program")) : threads)
            .toArray(org.eclipse.lsp4j.debug.Thread[]::new));
    return response;
  }

  private static org.eclipse.lsp4j.debug.Thread named(int id, String name) {
    var thread = new org.eclipse.lsp4j.debug.Thread();
    thread.setId(id);
    thread.setName(name);
    return thread;
  }

  StackTraceResponse stack(StackTraceArguments arguments) {
    List<StackFrame> all = new ArrayList<>();
    if (arguments.getThreadId() != HOST_THREAD) {
      Focus top = thread(arguments.getThreadId());
      for (Frame frame :
          debugger.inspector().stacks().of(debugger.inspector().wave(top.wave())).frames()) {
        all.add(describe(frame.location(), top.withFrame(all.size())));
      }
    }
    int levels = Objects.requireNonNullElse(arguments.getLevels(), 0);
    StackTraceResponse response = new StackTraceResponse();
    response.setTotalFrames(all.size());
    response.setStackFrames(
        all.stream()
            .skip(Math.max(0, Objects.requireNonNullElse(arguments.getStartFrame(), 0)))
            .limit(levels > 0 ? levels : all.size())
            .toArray(StackFrame[]::new));
    return response;
  }

  private StackFrame describe(CodeLocation location, Focus at) {
    String address = Address.global(location.address()).toString();
    StackFrame frame = new StackFrame();
    frame.setId(frames.of(at));
    frame.setName(Objects.requireNonNullElse(location.function(), address));
    frame.setInstructionPointerReference(address);
    if (location.line() != null) {
      frame.setSource(sources.apply(location.line().file()));
      frame.setLine(location.line().line());
      frame.setColumn(1);
    }
    return frame;
  }
}
