package org.lanescope.server.ide;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lanescope.console.report.ComparisonText;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.Comparison;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Recording;
import org.lanescope.core.Scheduling;
import org.lanescope.core.SetupCheck;
import org.lanescope.core.TargetOptions;
import org.lanescope.core.WorkItem;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.Launcher;
import org.lanescope.debugger.triage.Comparer;
import org.lanescope.hsa.AgentSignal;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.EngineEvents.Channel;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.server.session.EngineLoop;
import org.lanescope.server.session.Paths;
import org.lanescope.snapshot.Snapshots;

/** The {@link Engine} that the IDE talks to. Every method runs on the debugger's thread. */
public final class EngineService implements InspectionService, HistoryService {
  private final EngineLoop loop;
  private final Backend backend;
  private final EventRelay relay;
  private final Debugger debugger;
  private final ValueService values;
  private final HostService host;
  private final CrowdService crowd = new CrowdService(this::inspector);
  private final ExecutorService inputWriter =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("program input").daemon().factory());
  private OutputStream programInput = OutputStream.nullOutputStream();

  public EngineService(EngineLoop loop, Backend backend, Supplier<EngineEvents> events) {
    this.loop = loop;
    this.backend = backend;
    this.relay = new EventRelay(events, this::views, crowd::overview);
    this.debugger = loop.newDebugger(backend, relay);
    this.host = new HostService(loop, debugger, relay);
    this.values = new ValueService(debugger, relay);
  }

  @Override
  public Debugger debugger() {
    return debugger;
  }

  @Override
  public ValueService values() {
    return values;
  }

  @Override
  public CompletableFuture<Launched> launch(LaunchRequest request) {
    ProgramLaunch launch =
        new ProgramLaunch(
                request.command(),
                Paths.of(request.directory()),
                request.environment(),
                request.architecture(),
                request.residentWaves(),
                new ProgramStreams.Piped(
                    relay.stream(Channel.STDOUT), relay.stream(Channel.STDERR)))
            .withKernel(request.kernel())
            .withHostDebugging(host.isExpected());
    values.findSourcesOf(launch);
    return launched(
        new Launcher(backend, debugger, relay).start(launch, request.target(), !request.noDebug()));
  }

  @Override
  public CompletableFuture<Launched> attach(AttachRequest request) {
    Launcher.Started started =
        new Launcher(backend, debugger, relay).attach(request.pid(), request.target());
    loop.post(
        () -> {
          if (debugger.wasAttached() && !debugger.isRunning()) {
            debugger.begin();
          }
        });
    return launched(started);
  }

  private CompletableFuture<Launched> launched(Launcher.Started started) {
    programInput = started.program().input();
    host.serve(started.program());
    return completedFuture(
        new Launched(started.program().pid(), started.target(), started.description()));
  }

  @Override
  public CompletableFuture<GdbAddress> expectGdb(GdbRoute route) {
    return completedFuture(host.expect(route));
  }

  @Override
  public CompletableFuture<Void> gdbSent(GdbBytes sent) {
    return host.tell(debugging -> debugging.receive(sent.bytes()));
  }

  @Override
  public CompletableFuture<Void> gdbLeft() {
    return host.tell(HostDebugging::dismiss);
  }

  @Override
  public CompletableFuture<Boolean> gdbWants(Site site) {
    return host.wants(site.site());
  }

  @Override
  public CompletableFuture<Void> gdbIsReady() {
    return host.tell(HostDebugging::proceed);
  }

  @Override
  public CompletableFuture<Void> detach() {
    return EngineLoop.done(debugger::detach);
  }

  @Override
  public CompletableFuture<List<CandidateProcess>> processes() {
    return completedFuture(backend.gpus().processes());
  }

  @Override
  public CompletableFuture<Map<String, String>> environment() {
    return completedFuture(new HashMap<>(System.getenv()));
  }

  @Override
  public CompletableFuture<Void> dumpWaves() {
    return EngineLoop.done(() -> AgentSignal.send(ProcessHandle.current().children().toList()));
  }

  @Override
  public CompletableFuture<List<SetupCheck>> doctor(TargetOptions options) {
    return completedFuture(backend.gpus().check(options.library()));
  }

  @Override
  public CompletableFuture<List<KernelOutline>> kernels(KernelsQuery query) {
    return completedFuture(backend.kernels().apply(query.source(), query.architecture()));
  }

  @Override
  public CompletableFuture<ReadOnlySession> openCore(CoreRequest request) {
    String program = request.program();
    return open(
        new Recording.Core(
            request.files().stream().map(Paths::of).toList(),
            program == null ? null : Paths.of(program),
            request.codeObjects().stream().map(Paths::of).toList()));
  }

  @Override
  public CompletableFuture<ReadOnlySession> openLog(LogRequest request) {
    String program = request.program();
    return open(
        new Recording.Log(
            request.files().stream().map(Paths::of).toList(),
            program == null ? null : Paths.of(program),
            request.codeObjects().stream().map(Paths::of).toList()));
  }

  private CompletableFuture<ReadOnlySession> open(Recording recording) {
    Recording.Opened opened =
        backend
            .opener()
            .apply(
                recording,
                (bytes, total) -> {
                  loop.checkNotAbandoned();
                  relay.progress(bytes, total);
                });
    debugger.open(opened);
    loop.post(() -> debugger.readOnlyKind().ifPresent(_ -> debugger.begin()));
    return completedFuture(new ReadOnlySession(opened.kind(), opened.remarks()));
  }

  @Override
  public CompletableFuture<Triaged> triage() {
    CrashReport report = debugger.triage();
    return completedFuture(new Triaged(report, TextReport.of(report)));
  }

  @Override
  public CompletableFuture<Void> selectProcess(ProcessRef process) {
    return EngineLoop.done(() -> debugger.selectProcess(process.index()));
  }

  @Override
  public CompletableFuture<Void> writeSnapshot(FileRef file) {
    return EngineLoop.done(
        () ->
            Snapshots.save(
                debugger.heldProcesses().stream().map(Inspector::target).toList(),
                Paths.of(file.path())));
  }

  @Override
  public CompletableFuture<Compared> compare(CompareRequest request) {
    Function<String, Recording> recording =
        path -> new Recording.Log(List.of(Paths.of(path)), null, List.of());
    Comparison comparison =
        Comparer.compare(
            backend, recording.apply(request.before()), recording.apply(request.after()));
    return completedFuture(new Compared(comparison, ComparisonText.of(comparison)));
  }

  @Override
  public CompletableFuture<Void> writeCore(FileRef file) {
    return EngineLoop.done(() -> debugger.execution().writeCore(Paths.of(file.path())));
  }

  @Override
  public CompletableFuture<Breakpoint> addBreakpoint(BreakpointRequest request) {
    return completedFuture(debugger.breakpoints().add(request.site(), request.options()));
  }

  @Override
  public CompletableFuture<Void> removeBreakpoint(BreakpointRef breakpoint) {
    return EngineLoop.done(() -> debugger.breakpoints().remove(breakpoint.id()));
  }

  @Override
  public CompletableFuture<Void> resume() {
    return EngineLoop.done(debugger.execution()::resume);
  }

  @Override
  public CompletableFuture<Void> resumeFrom(ResumeRequest request) {
    BreakpointSite destination = request.destination();
    return EngineLoop.done(
        destination == null
            ? () -> debugger.execution().resume(request.focus())
            : () -> debugger.execution().runTo(destination, request.focus()));
  }

  @Override
  public CompletableFuture<Void> schedule(Scheduling scheduling) {
    return EngineLoop.done(() -> debugger.schedule(scheduling));
  }

  @Override
  public CompletableFuture<Void> runToWorkItem(WorkItem item) {
    return EngineLoop.done(() -> debugger.execution().runTo(item));
  }

  @Override
  public CompletableFuture<Void> step(StepRequest request) {
    return EngineLoop.done(() -> debugger.execution().step(request.focus(), request.kind()));
  }

  @Override
  public CompletableFuture<Void> suspend() {
    return EngineLoop.done(debugger.execution()::suspend);
  }

  @Override
  public CompletableFuture<Void> terminate() {
    return EngineLoop.done(debugger::kill);
  }

  /** Written on another thread, as a program that does not read must not hold up the debugger. */
  @Override
  public CompletableFuture<Void> input(ProgramInput input) {
    OutputStream stream = programInput;
    return CompletableFuture.runAsync(
        () -> {
          try {
            stream.write(input.bytes());
            stream.flush();
            if (input.end()) {
              stream.close();
            }
          } catch (IOException e) {
            throw new LanescopeException("The program no longer reads its input.", e);
          }
        },
        inputWriter);
  }

  @Override
  public CompletableFuture<Overview> overview() {
    return completedFuture(crowd.overview());
  }

  @Override
  public CompletableFuture<WavePage> waves(WaveQuery query) {
    return completedFuture(crowd.page(query));
  }

  @Override
  public CompletableFuture<Void> arrange(Arrangement arrangement) {
    crowd.arrange(arrangement);
    return EngineLoop.done(relay::edited);
  }

  @Override
  public CompletableFuture<List<Mapped>> workgroups(MapQuery query) {
    return completedFuture(crowd.workgroups(query));
  }

  @Override
  public CompletableFuture<Focus> findWorkgroup(WorkgroupRef workgroup) {
    return completedFuture(crowd.findWorkgroup(workgroup));
  }

  @Override
  public CompletableFuture<Void> writeRegister(RegisterWrite write) {
    debugger.execution().writeRegister(write.lane(), write.register(), write.value());
    return EngineLoop.done(relay::edited);
  }

  @Override
  public CompletableFuture<Void> writeMemory(MemoryWrite write) {
    debugger.execution().writeMemory(write.scope(), write.start(), write.bytes());
    return EngineLoop.done(relay::edited);
  }

  @Override
  public CompletableFuture<List<Finding>> findings() {
    return completedFuture(debugger.checks().findings());
  }
}
