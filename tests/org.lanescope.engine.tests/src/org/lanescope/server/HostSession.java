package org.lanescope.server;

import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.PrivateSocket;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.SourceLine;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;
import org.lanescope.dbgapi.live.LiveGpus;
import org.lanescope.dbgapi.live.TracerThread;
import org.lanescope.debugger.Backend;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.HostRequests;
import org.lanescope.protocol.Wire;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** Plays the IDE in a session whose host code a real GDB debugs. */
final class HostSession implements EngineEvents, AutoCloseable {
  static final Path SOURCE = Checkout.fixture("host/both.hip");

  private static final Backend BACKEND =
      new Backend(
          launch -> SimulatedProgram.startTraced(launch, TracerThread::start),
          ConsoleDriver.SIMULATOR.kernels(),
          ConsoleDriver.SIMULATOR.opener(),
          ConsoleDriver.SIMULATOR.disassemblers(),
          new LiveGpus(null));

  private final StringBuffer output = new StringBuffer();
  private final ServerRig rig = new ServerRig(BACKEND);
  private final Gdb gdb = new Gdb();
  private final Engine engine;
  private PrivateSocket tunnel;
  private Path socket;
  private long pid;

  HostSession() throws IOException {
    Launcher<Engine> connection = Wire.connect(this, rig.input(), rig.output(), rig.threads());
    connection.startListening();
    engine = connection.getRemoteProxy();
  }

  static String program() {
    return Hip.of(SOURCE).executable().toString();
  }

  static BreakpointSite.AtLine at(String marker) {
    return new BreakpointSite.AtLine(
        new SourceLine(SOURCE.toString(), Checkout.line(SOURCE, marker)));
  }

  /** A GDB command. */
  static String breakAt(String marker) {
    return "break " + at(marker).line();
  }

  /**
   * Starts a program on a GPU if the variables are those of a driver rig, else on the simulator.
   */
  void launch(Map<String, String> rigVariables, boolean tunnelled, String... command) {
    String served = await(engine.expectGdb(new HostRequests.GdbRoute(tunnelled))).socket();
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(rigVariables);
    TargetChoice choice = rigVariables.isEmpty() ? TargetChoice.SIMULATOR : TargetChoice.GPU;
    var target = new TargetOptions(choice, rigVariables.get("LANESCOPE_DBGAPI"), false, false);
    var request =
        new Engine.LaunchRequest(List.of(command), "/", environment, null, 0, false, target, null);
    pid = await(engine.launch(request)).pid();
    if (tunnelled) {
      tunnel = PrivateSocket.open();
      tunnel.listen(bytes -> engine.gdbSent(new HostRequests.GdbBytes(bytes)), () -> {});
    }
    socket = tunnelled ? tunnel.path() : Path.of(served);
    await(engine.resume());
  }

  /** Through a tunnel GDB reads the program's files from the engine, too. */
  Gdb connect() throws InterruptedException {
    gdb.run("set sysroot " + (tunnel == null ? "/" : "target:"), "target remote " + socket);
    return gdb;
  }

  Engine engine() {
    return engine;
  }

  Path socket() {
    return socket;
  }

  long pid() {
    return pid;
  }

  String output() {
    return output.toString();
  }

  void breakGpuAt(String marker) {
    await(engine.addBreakpoint(new Engine.BreakpointRequest(at(marker), true)));
  }

  <T> T next(Class<T> type) throws InterruptedException {
    return rig.next(type);
  }

  @Override
  public void running(Running running) {}

  @Override
  public void stopped(Stopped stopped) {
    rig.add(stopped);
  }

  @Override
  public void edited() {}

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {}

  @Override
  public void output(Output written) {
    output.append(new String(written.bytes(), StandardCharsets.UTF_8));
    if (written.channel() == Channel.STDOUT) {
      rig.add(written);
    }
  }

  @Override
  public void exited(ProgramExit exit) {
    rig.add(exit);
  }

  @Override
  public void toGdb(HostRequests.GdbBytes sent) {
    tunnel.send(sent.bytes());
  }

  @Override
  public void hostLibraryLoaded() {
    engine.gdbIsReady();
  }

  @Override
  public void close()
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    try (gdb) {
      rig.close();
    } finally {
      if (tunnel != null) {
        tunnel.close();
      }
    }
  }
}
