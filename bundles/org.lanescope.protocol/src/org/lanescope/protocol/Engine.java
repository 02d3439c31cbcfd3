package org.lanescope.protocol;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.Architecture;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Comparison;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Focus;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.KernelRun;
import org.lanescope.core.KernelSource;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Register;
import org.lanescope.core.SetupCheck;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.StepKind;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/**
 * What the IDE can ask of an engine. Requests are answered in order, also while the program runs.
 * They name their wave, lane and frame, so the engine keeps no focus for the IDE.
 *
 * <p>{@link Wire#messageOf} gives the text of a refusal. The engine ends its program and exits when
 * its input closes.
 */
@JsonSegment("lanescope")
public interface Engine
    extends ValueRequests,
        HostRequests,
        CheckRequests,
        ControlRequests,
        CrowdRequests,
        HistoryRequests {
  /** Starts the program, which is held at its first HIP call until {@link #resume}. */
  @JsonRequest
  CompletableFuture<Launched> launch(LaunchRequest request);

  /**
   * Attaches to a process on a real GPU, in place of a launch. The answer is followed by a stop,
   * which has no focus if no wave is resident. The process is detached from when the engine ends.
   */
  @JsonRequest
  CompletableFuture<Launched> attach(AttachRequest request);

  /**
   * Leaves a program on a real GPU running, with no breakpoint in it. An exit event with status 0
   * precedes the answer. Only for a program that was attached to: a launched one has its streams
   * from the engine.
   */
  @JsonRequest
  CompletableFuture<Void> detach();

  /** The user's processes where the engine runs: those that use a GPU first, then the newest. */
  @JsonRequest
  CompletableFuture<List<CandidateProcess>> processes();

  /** The environment where the engine runs. */
  @JsonRequest
  CompletableFuture<Map<String, String>> environment();

  /** Sends SIGQUIT to the launched program, if it carries an agent that listens for it. */
  @JsonRequest
  CompletableFuture<Void> dumpWaves();

  /** Checks what debugging on a real GPU needs. Of the options, only the library matters. */
  @JsonRequest
  CompletableFuture<List<SetupCheck>> doctor(TargetOptions options);

  /** The kernels of a file, which is compiled if it is source. */
  @JsonRequest
  CompletableFuture<List<KernelOutline>> kernels(KernelsQuery query);

  /**
   * Opens cores in place of a program. The answer is followed by the one stop that they hold. The
   * session is read-only: requests that run or change a program are refused, and {@link #terminate}
   * closes it.
   */
  @JsonRequest
  CompletableFuture<ReadOnlySession> openCore(CoreRequest request);

  /**
   * Opens crash logs as {@link #openCore} opens cores, and tells of its progress. To cancel, close
   * the engine. The stop is that of the first process.
   */
  @JsonRequest
  CompletableFuture<ReadOnlySession> openLog(LogRequest request);

  /** What went wrong, in all processes of the session together. */
  @JsonRequest
  CompletableFuture<Triaged> triage();

  /** Turns to another process of a log of several ranks. A stop in that process is reported. */
  @JsonRequest
  CompletableFuture<Void> selectProcess(ProcessRef process);

  /** Saves the held program, or the open recording, as a snapshot. */
  @JsonRequest
  CompletableFuture<Void> writeSnapshot(FileRef file);

  /** Compares two snapshots or logs. It needs no session, and leaves any as it is. */
  @JsonRequest
  CompletableFuture<Compared> compare(CompareRequest request);

  /** Saves the held program's GPU state as a core. */
  @JsonRequest
  CompletableFuture<Void> writeCore(FileRef file);

  /**
   * One that does not resolve is pending, with a remark. A malformed expression is refused, and so
   * is a watchpoint that cannot be set now.
   */
  @JsonRequest
  CompletableFuture<Breakpoint> addBreakpoint(BreakpointRequest request);

  /** Removing one that is gone is harmless. */
  @JsonRequest
  CompletableFuture<Void> removeBreakpoint(BreakpointRef breakpoint);

  @JsonRequest
  CompletableFuture<Void> resume();

  /** Answered once the step has begun; an event tells of its end. */
  @JsonRequest
  CompletableFuture<Void> step(StepRequest request);

  @JsonRequest
  CompletableFuture<Void> suspend();

  /** Kills the program and all its processes. The exit event precedes the answer. */
  @JsonRequest
  CompletableFuture<Void> terminate();

  @JsonRequest
  CompletableFuture<Void> input(ProgramInput input);

  @JsonRequest
  CompletableFuture<Overview> overview();

  @JsonRequest
  CompletableFuture<WavePage> waves(WaveQuery query);

  @JsonRequest
  CompletableFuture<WaveDetail> wave(WaveRef wave);

  /** All registers of a wave, in all lanes. */
  @JsonRequest
  CompletableFuture<WaveRegisters> registers(WaveRef wave);

  /** All registers as one lane has them in one frame. A caller has only those that were saved. */
  @JsonRequest
  CompletableFuture<List<WaveRegisters.Scalar>> frameRegisters(Focus focus);

  /** The {@code __shared__} variables of a wave's kernel. None without debug information. */
  @JsonRequest
  CompletableFuture<List<SharedVariable>> sharedVariables(WaveRef wave);

  @JsonRequest
  CompletableFuture<Void> writeRegister(RegisterWrite write);

  @JsonRequest
  CompletableFuture<Masks> masks(MaskQuery query);

  @JsonRequest
  CompletableFuture<MemoryBlock> readMemory(MemoryRead read);

  @JsonRequest
  CompletableFuture<Void> writeMemory(MemoryWrite write);

  @JsonRequest
  CompletableFuture<List<Allocation>> allocations();

  @JsonRequest
  CompletableFuture<List<ListedInstruction>> disassemble(CodeRange range);

  /** The addresses that a breakpoint at this site would have now. */
  @JsonRequest
  CompletableFuture<List<CodeLocation>> locate(BreakpointRequest site);

  /**
   * Evaluates C arithmetic over numbers, {@code $v3}, {@code $exec}, {@code $_lane} and {@code
   * local#0x10}.
   */
  @JsonRequest
  CompletableFuture<Evaluated> evaluate(Evaluation evaluation);

  /**
   * A program to start.
   *
   * @param environment the whole environment
   * @param architecture null for one that the program holds
   * @param residentWaves 0 for the default
   * @param noDebug never stop: a fault ends the program, as it does without a debugger
   * @param kernel null, unless that is to run alone in place of the command
   */
  record LaunchRequest(
      List<String> command,
      String directory,
      Map<String, String> environment,
      @Nullable Architecture architecture,
      int residentWaves,
      boolean noDebug,
      TargetOptions target,
      @Nullable KernelRun kernel) {
    public LaunchRequest withEnvironment(Map<String, String> whole) {
      return new LaunchRequest(
          command, directory, whole, architecture, residentWaves, noDebug, target, kernel);
    }

    /** A launch on the simulator. */
    public LaunchRequest(
        List<String> command,
        String directory,
        Map<String, String> environment,
        @Nullable Architecture architecture,
        int residentWaves,
        boolean noDebug) {
      this(
          command,
          directory,
          environment,
          architecture,
          residentWaves,
          noDebug,
          TargetOptions.of(TargetChoice.SIMULATOR),
          null);
    }
  }

  /** A file by its full path, and the architecture to look at; null for one that it holds. */
  record KernelsQuery(KernelSource source, @Nullable Architecture architecture) {}

  /** A process to attach to. The options' choice is not looked at. */
  record AttachRequest(long pid, TargetOptions target) {}

  /**
   * The cores of one process, by their paths where the engine runs.
   *
   * @param codeObjects files and folders to search, after the program, for what the cores lack
   */
  record CoreRequest(List<String> files, @Nullable String program, List<String> codeObjects) {}

  /**
   * Logs and folders of logs, by their paths where the engine runs.
   *
   * @param codeObjects files and folders to search, after the program, for the code that ran
   */
  record LogRequest(List<String> files, @Nullable String program, List<String> codeObjects) {}

  /**
   * A session that can only be read.
   *
   * @param kind what is open, such as "a core file"
   * @param remarks whole sentences on what it lacks, which also come as the debugger's output
   */
  record ReadOnlySession(String kind, List<String> remarks) {}

  /** A report, and its summary as text to copy. */
  record Triaged(CrashReport report, String summary) {}

  /** Names a process, as {@link CrashReport.WaveKey#process} does. */
  record ProcessRef(int index) {}

  /** Two files, by their paths where the engine runs. */
  record CompareRequest(String before, String after) {}

  /** A comparison, and its summary as text. */
  record Compared(Comparison comparison, String summary) {}

  /** A path where the engine runs. */
  record FileRef(String path) {}

  /**
   * The started program.
   *
   * @param target the simulator or the GPU, never automatic
   * @param description a sentence on where it runs and why, which also comes as the debugger's
   *     output
   */
  record Launched(long pid, TargetChoice target, String description) {}

  /** A breakpoint to add. */
  record BreakpointRequest(BreakpointSite site, BreakpointOptions options) {
    /** One that stops every wave. */
    public BreakpointRequest(BreakpointSite site, boolean temporary) {
      this(site, BreakpointOptions.of(temporary));
    }
  }

  /** Names a breakpoint. */
  record BreakpointRef(int id) {}

  /** A step of the focused wave. */
  record StepRequest(Focus focus, StepKind kind) {}

  /** Bytes for the program's standard input, which is closed after them if {@code end} is set. */
  record ProgramInput(byte[] bytes, boolean end) {}

  /** Names a wave. */
  record WaveRef(WaveId id) {}

  /** A new value; the lane matters for a vector register only. */
  record RegisterWrite(WaveLane lane, Register register, long value) {}

  /** A mask to follow: EXEC, VCC, or an SGPR (with the next one, in a wave of 64). */
  record MaskQuery(WaveId wave, Register register) {}

  /** At most 16 MiB to read. The scope is needed for every space but the global one. */
  record MemoryRead(@Nullable WaveLane scope, Address start, int length) {}

  /** Bytes to write. */
  record MemoryWrite(@Nullable WaveLane scope, Address start, byte[] bytes) {}

  /**
   * The instructions that start in {@code [start, end)}, at most 1 MiB. Addresses outside code give
   * none.
   */
  record CodeRange(long start, long end) {}

  /** An expression; without a focus it can use no register. */
  record Evaluation(@Nullable Focus focus, String expression) {}

  /**
   * A value as the console shows it, its bits, and its space if it was written as an address in
   * one.
   */
  record Evaluated(String text, long bits, @Nullable AddressSpace space) {}
}
