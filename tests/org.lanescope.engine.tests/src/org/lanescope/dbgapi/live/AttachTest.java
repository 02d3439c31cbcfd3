package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lanescope.core.CandidateProcess;
import org.lanescope.debugger.Await;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Rocm;

/**
 * Attaches an engine to a program whose kernels spin. A trap left behind would end the program, in
 * the kernel or in the loader, so a clean finish shows that there is none.
 */
class AttachTest {
  @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 2);

  private static final Path CROWD = Checkout.fixture("rig/crowd.hip");

  private Child program;

  @BeforeEach
  void startProgram() throws IOException {
    program = waitingProgram(RIG.environment());
  }

  @AfterEach
  void endProgram() {
    program.close();
  }

  private static Child waitingProgram(Map<String, String> environment) throws IOException {
    Child started = new Child(environment, List.of(RIG.build(CROWD).toString(), "wait"));
    started.awaitOutput("launched");
    return started;
  }

  /** An engine that has the program at a breakpoint, and a second trap further on. */
  private Child engineAtBreakpoint() throws IOException {
    Child engine = Child.lanescope(RIG.environment(), "debug", "--json", "--attach", program.pid());
    engine.type("break %s\nbreak *$pc\ncontinue\n".formatted(Rigged.at(CROWD, "store")));
    engine.awaitOutput("\"BREAKPOINT\"");
    return engine;
  }

  private void assertProgramFinishes() throws Exception {
    assertThat(new ProcFiles(program.pid()).tracer()).isZero();
    program.type("\n");
    assertThat(program.awaitStatus()).as(program.err()).isZero();
    assertThat(program.out()).endsWith("4 workers on 2 GPUs, 0 wrong\n");
  }

  @Test
  void detachLeavesTheProgramRunningAndFreeForAnotherDebugger() throws Exception {
    try (Child engine = engineAtBreakpoint()) {
      assertThatThrownBy(() -> new LiveGpus(Rocm.dbgapi()).attach(program.pid(), null))
          .hasMessageContaining("already has a debugger, process " + engine.pid());
      engine.type("run\ndetach\nquit\n");
      engine.awaitStatus();
      assertThat(engine.err())
          .contains("Attached to process " + program.pid() + ", on 2 GPUs", "Stopped: suspended");
      assertThat(engine.out().lines()).allMatch(line -> line.startsWith("{"));
      assertThat(engine.out()).contains("no program of its own", "{\"detached\":true}");
    }
    try (Child engine =
        Child.lanescope(
            RIG.environment(), "debug", "--batch", "-ex", "stepi", "--attach", program.pid())) {
      assertThat(engine.awaitStatus()).as(engine.err()).isZero();
    }
    assertProgramFinishes();
  }

  @Test
  @Tag("full")
  void launchedProgramWithStreamsOfItsOwnCanBeDetachedFrom() throws Exception {
    try (Child engine =
        Child.lanescope(
            RIG.environment(),
            "debug",
            "-ex",
            "break work",
            "-ex",
            "run",
            "-ex",
            "detach",
            RIG.build(CROWD))) {
      engine.awaitOutput("4 workers on 2 GPUs, 0 wrong");
      engine.type("quit\n");
      assertThat(engine.awaitStatus()).isZero();
      assertThat(engine.out()).contains("Detached.");
    }
  }

  @Test
  void sigtermAtThePromptDetaches() throws Exception {
    try (Child engine = engineAtBreakpoint()) {
      engine.handle().destroy();
      assertThat(engine.awaitStatus()).isEqualTo(143);
      assertThat(engine.err()).doesNotContain("Exception", "internal error");
    }
    assertProgramFinishes();
  }

  @Test
  @Tag("full")
  void sigtermWhileRunningDetaches() throws Exception {
    try (Child engine = engineAtBreakpoint()) {
      engine.type("delete 2\ncontinue\n");
      Await.until(() -> !new ProcFiles(program.pid()).status("State").orElseThrow().equals("t"));
      engine.handle().destroy();
      assertThat(engine.awaitStatus()).isEqualTo(143);
    }
    assertProgramFinishes();
  }

  @Test
  void sigtermToTheServerDetaches() throws Exception {
    try (Child engine = Child.lanescope(RIG.environment(), "dap")) {
      engine.request("lanescope/processes", "{}");
      engine.awaitOutput("\"pid\":" + program.pid());
      engine.request(
          "lanescope/attach",
          "{\"pid\":%d,\"target\":{\"choice\":\"GPU\"}}".formatted(program.pid()));
      engine.awaitOutput("lanescope/stopped");
      engine.handle().destroy();
      assertThat(engine.awaitStatus()).isEqualTo(143);
    }
    assertProgramFinishes();
  }

  @Test
  @Tag("full")
  void editorThatDisconnectsDetaches() throws Exception {
    try (Child engine = Child.lanescope(RIG.environment(), "dap")) {
      engine.request("initialize", "{\"adapterID\":\"lanescope\"}");
      engine.request("attach", "{\"pid\":%d}".formatted(program.pid()));
      engine.request("configurationDone", "{}");
      engine.awaitOutput("\"stopped\"");
      engine.request("disconnect", "{}");
      assertThat(engine.awaitStatus()).isZero();
    }
    assertProgramFinishes();
  }

  @Test
  @Tag("full")
  void killEndsAnAttachedProgram() throws Exception {
    try (Child engine =
        Child.lanescope(
            RIG.environment(), "debug", "--batch", "-ex", "kill", "--attach", program.pid())) {
      assertThat(engine.awaitStatus()).isZero();
    }
    assertThat(program.awaitStatus()).isEqualTo(137);
  }

  @Test
  void killedEngineDoesNotTakeTheProgramWithIt() throws Exception {
    try (Child engine = engineAtBreakpoint()) {
      engine.handle().destroyForcibly();
      engine.awaitStatus();
    }
    ProcFiles files = new ProcFiles(program.pid());
    Await.until(() -> !files.status("State").orElse("").equals("t"));
    assertThat(files.hasEnded()).isFalse();
    assertThat(files.tracer()).isZero();
  }

  @Test
  void processesThatCannotBeAttachedToAreListedAndRefused() throws Exception {
    LiveGpus gpus = new LiveGpus(Rocm.dbgapi());
    Map<String, String> withAgent = new HashMap<>(RIG.environment());
    withAgent.put("HSA_TOOLS_LIB", "librocm-debug-agent.so.2");
    try (Child watched = waitingProgram(withAgent)) {
      String command = RIG.build(CROWD) + " wait";
      assertThat(gpus.processes())
          .contains(
              new CandidateProcess(program.pid(), command, true, 0, false, null),
              new CandidateProcess(watched.pid(), command, true, 0, true, null));
      assertThatThrownBy(() -> gpus.attach(watched.pid(), null))
          .hasMessageContaining("has ROCdebug-agent");
    }
    int thread = new ProcFiles(program.pid()).numbersIn("task").getLast();
    assertThatThrownBy(() -> gpus.attach(thread, null))
        .hasMessageContaining("is a thread of process " + program.pid());
    assertThatThrownBy(() -> gpus.attach(Integer.MAX_VALUE, null))
        .hasMessageContaining("no running process");
    assertProgramFinishes();
  }
}
