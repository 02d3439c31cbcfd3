package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.HostSession.at;
import static org.lanescope.server.HostSession.breakAt;
import static org.lanescope.server.HostSession.program;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.SourceLine;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;

/** What a real GDB can do to the host code, whichever target runs the kernels. */
abstract class HostDebuggingContract {
  HostSession session;

  /** Empty for the simulator. */
  abstract Map<String, String> rigVariables();

  @BeforeEach
  void open() throws IOException {
    session = new HostSession();
  }

  @AfterEach
  void close() throws Exception {
    session.close();
  }

  Gdb debug(String... command) throws InterruptedException {
    session.launch(rigVariables(), false, command);
    return session.connect();
  }

  /** The lines shown for the second of two like launches, between which the host has not waited. */
  List<SourceLine> linesOfAnEagerLaunch() throws InterruptedException {
    Gdb gdb = debug(program(), "eager");
    var second = BreakpointOptions.of(false).withCondition("base == 21");
    await(session.engine().addBreakpoint(new Engine.BreakpointRequest(at("store"), second)));
    gdb.start("continue");
    return nextLaunchLines();
  }

  List<SourceLine> nextLaunchLines() throws InterruptedException {
    return session.next(EngineEvents.Stopped.class).overview().dispatches().stream()
        .flatMap(dispatch -> dispatch.launchedAt().stream())
        .map(CodeLocation::line)
        .toList();
  }

  @Test
  void hostAndKernelStopInTurn() throws Exception {
    session.launch(rigVariables(), false, program());
    assertThat(Files.getPosixFilePermissions(session.socket().getParent()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(Files.getPosixFilePermissions(session.socket()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    Gdb gdb = session.connect();
    assertThat(session.socket().getParent()).doesNotExist();

    assertThat(gdb.run(breakAt("allocate"), "continue", "print base", "next", "step", "finish"))
        .contains("$1 = 20", "scaled (value=1.5, factor=2)", "Value returned is $2 = 3");
    assertThat(gdb.run("print scaled(2.25, 4)", "watch progress", "continue", "set var base = 30"))
        .contains("$3 = 9", "Hardware watchpoint", "Old value = 0", "New value = 3");

    session.breakGpuAt("store");
    gdb.start("continue");
    assertThat(nextLaunchLines()).containsExactly(at("first-launch").line());
    gdb.interrupt();
    gdb.finish();
    assertThat(gdb.run("frame function main", "print base", "print twice(4)"))
        .contains("$4 = 30", "$5 = 8");

    await(session.engine().resume());
    assertThat(gdb.run(breakAt("second-launch"), "continue")).contains("@second-launch");
    session.breakGpuAt("store");
    gdb.start("continue");
    assertThat(nextLaunchLines()).containsExactly(at("second-launch").line());
    await(session.engine().resume());
    assertThat(gdb.finish()).contains("exited with code 07");
    assertThat(session.next(ProgramExit.class).status()).isEqualTo(7);
    assertThat(session.output()).contains("last " + (2 * 31 + 255));
  }

  @Test
  @Tag("full")
  void threadsStopAndSignalsAreToldButAForkedChildRunsFree() throws InterruptedException {
    Gdb gdb = debug(program(), "disturb");

    String stops = gdb.run(breakAt("worker"), "continue", "continue", "continue", "continue");
    assertThat(stops).contains("number=0x0", "number=0x1", "number=0x2", "number=0x3");
    assertThat(gdb.run("continue", "print $_siginfo.si_signo"))
        .contains("received signal SIGUSR1", "$1 = 10")
        .doesNotContain("SIGALRM");
    assertThat(gdb.run("continue")).contains("exited with code 07");
    session.next(ProgramExit.class);
    assertThat(session.output()).contains("child 40, handled 2");
  }

  @Test
  @Tag("full")
  void aTunnelCarriesTheProtocolAndTheFilesThroughAnExec() throws InterruptedException {
    session.launch(rigVariables(), true, "/bin/sh", "-c", "exec \"$0\"", program());
    Gdb gdb = session.connect();

    assertThat(gdb.run("break scaled", "continue", "backtrace", "info sharedlibrary"))
        .contains("is executing new program", "scaled (value=1.5", "in main (argc=1")
        .containsPattern("target:.*libamdhip64");
    session.breakGpuAt("store");
    gdb.start("continue");
    assertThat(nextLaunchLines()).containsExactly(at("first-launch").line());
    await(session.engine().terminate());
    assertThat(gdb.finish()).contains("terminated with signal SIGKILL");
  }

  @Test
  @Tag("full")
  void aBusyHostIsInterruptedAndKilled() throws InterruptedException {
    Gdb gdb = debug(program(), "spin");
    gdb.start("continue");
    session.next(EngineEvents.Output.class);
    gdb.interrupt();
    assertThat(gdb.finish()).contains("SIGINT");

    await(session.engine().suspend());
    assertThat(session.next(EngineEvents.Stopped.class).stop().focus()).isNull();
    assertThat(gdb.run("kill")).contains("killed");
    assertThat(session.next(ProgramExit.class).status()).isEqualTo(137);
    assertThat(ProcessHandle.of(session.pid())).isEmpty();
  }

  @Test
  @Tag("full")
  void aBreakpointInTheRuntimeSharesItsAddressWithTheEngine() throws InterruptedException {
    Gdb gdb = debug(program());
    assertThat(gdb.run("tbreak main", "continue", "tbreak *hipLaunchKernel", "continue", "stepi"))
        .containsPattern("breakpoint 2, .*hipLaunchKernel");

    session.breakGpuAt("store");
    gdb.start("continue");
    assertThat(nextLaunchLines()).containsExactly(at("first-launch").line());
  }

  @Test
  @Tag("full")
  void theKernelsAreStillDebuggedWhenGdbDies() throws InterruptedException {
    Gdb gdb = debug(program());
    gdb.run("set breakpoint always-inserted on", breakAt("allocate"), "continue");
    gdb.run(breakAt("print"), "watch progress");
    session.breakGpuAt("store");
    gdb.close();

    assertThat(nextLaunchLines()).isEmpty();
    await(session.engine().resume());
    assertThat(session.next(ProgramExit.class).status()).isEqualTo(7);
  }
}
