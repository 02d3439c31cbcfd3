package org.lanescope.rig;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.Client;
import org.lanescope.dbgapi.binding.Library;
import org.lanescope.dbgapi.binding.PendingEvent;
import org.lanescope.dbgapi.binding.WaveHandle;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Rocm;

/**
 * The least that makes ROCdbgapi work on a program that already runs waves, so that the rig is
 * tested apart from the live target. It traces the program without ever stopping a host thread.
 */
final class BareDebugger implements Client.Live, AutoCloseable {
  private static final long PTRACE_SEIZE = 0x4206;
  private static final Duration LIMIT = Duration.ofMinutes(1);

  private final Process program;
  private final long firstResults;
  private final FileChannel memory;
  private final Library library = Library.open(Rocm.dbgapi());
  private AttachedProcess attached;

  /** Starts the crowd, and returns once all its kernels are launched and spin. */
  BareDebugger(DriverRig rig, String architecture, Map<String, String> variables)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(crowd(architecture).toString(), "wait").redirectErrorStream(true);
    builder.environment().putAll(rig.environment());
    builder.environment().putAll(variables);
    program = builder.start();
    String greeting = program.inputReader().readLine();
    assertThat(greeting).startsWith("launched");
    firstResults = Long.decode(greeting.substring(greeting.indexOf("0x")));
    memory =
        FileChannel.open(
            Path.of("/proc/" + pid() + "/mem"), StandardOpenOption.READ, StandardOpenOption.WRITE);
    rig.serveThisProcess();
  }

  static Path crowd(String architecture) {
    return Hip.fixture("rig/crowd.hip").arch(architecture).flags("-pthread").executable();
  }

  /** Makes the calling thread the program's tracer. */
  void seize() {
    MethodHandle ptrace =
        Linker.nativeLinker()
            .downcallHandle(
                Linker.nativeLinker().defaultLookup().findOrThrow("ptrace"),
                FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_LONG),
                Linker.Option.firstVariadicArg(1));
    try {
      assertThat((long) ptrace.invokeExact(PTRACE_SEIZE, pid(), 0L, 0L)).isZero();
    } catch (Throwable e) {
      throw new IllegalStateException("Cannot trace the program", e);
    }
  }

  AttachedProcess attach() {
    attached = library.attach(this);
    await(PendingEvent.RuntimeChanged.class);
    return attached;
  }

  void detach() {
    attached.detach();
    attached = null;
  }

  /** Takes the next event, which must be of this kind. */
  <T extends PendingEvent.Detail> T await(Class<T> kind) {
    PendingEvent event = poll(attached::nextEvent);
    event.processed();
    assertThat(event.detail()).isInstanceOf(kind);
    return kind.cast(event.detail());
  }

  WaveHandle awaitStop() {
    return await(PendingEvent.WaveStopped.class).wave();
  }

  static <T> T poll(Supplier<Optional<T>> source) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < LIMIT.toNanos()) {
      Optional<T> found = source.get();
      if (found.isPresent()) {
        return found.get();
      }
      LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
    }
    throw new AssertionError("Nothing came within " + LIMIT);
  }

  long firstResults() {
    return firstResults;
  }

  /** Lets the kernels leave their loop. */
  void openGate() throws IOException {
    program.getOutputStream().close();
  }

  String lastWords() throws IOException {
    return program.inputReader().readLine();
  }

  @Override
  public int pid() {
    return (int) program.pid();
  }

  @Override
  public long read(long address, MemorySegment into) {
    try {
      return Math.max(0, memory.read(into.asByteBuffer(), address));
    } catch (IOException unmapped) {
      return 0;
    }
  }

  @Override
  public long write(long address, MemorySegment from) {
    try {
      return memory.write(from.asByteBuffer(), address);
    } catch (IOException unmapped) {
      return 0;
    }
  }

  /** All code is loaded already, so the loader needs no watching. */
  @Override
  public boolean insertBreakpoint(HostBreakpoint breakpoint, long address) {
    return true;
  }

  @Override
  public boolean removeBreakpoint(HostBreakpoint breakpoint) {
    return true;
  }

  @Override
  public void close() throws IOException {
    try (memory;
        library) {
      if (attached != null) {
        detach();
      }
    } finally {
      program.destroyForcibly();
    }
  }
}
