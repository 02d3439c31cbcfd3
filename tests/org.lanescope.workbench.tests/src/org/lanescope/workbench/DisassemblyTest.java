package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.eclipse.cdt.dsf.debug.service.IDisassembly;
import org.eclipse.cdt.dsf.debug.service.IInstruction;
import org.eclipse.cdt.dsf.debug.service.IMixedInstruction;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.testkit.Llvm;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;

/** The disassembly service against LLVM's, and CDT's view of it. */
@ExtendWith(CleanWorkbench.class)
class DisassemblyTest {
  private static final String VIEW = "org.eclipse.cdt.dsf.debug.ui.disassembly.view";

  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void listsALineAsLlvmDoes() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    var services = new Services(debuggee);
    BigInteger pc = BigInteger.valueOf(Probe.location(debuggee).address());

    IMixedInstruction[] lines =
        services.ask(
            IDisassembly.class,
            (service, done) ->
                service.getMixedInstructions(
                    services.program(), pc, pc.add(BigInteger.valueOf(400)), done));

    assertThat(lines[0].getLineNumber()).isEqualTo(Probe.line("loaded"));
    assertThat(lines[0].getInstructions()[0].getAdress()).isEqualTo(pc);
    List<String> expected =
        Llvm.V19
            .run("llvm-objdump", "-d", Probe.BUILD.codeObject())
            .lines()
            .map(line -> line.replaceFirst("//.*", "").strip())
            .toList();
    assertThat(expected)
        .containsSequence(
            Arrays.stream(lines[0].getInstructions()).map(IInstruction::getInstruction).toList());
  }

  @Test
  void theViewMixesSourceWithInstructionsAndFollowsACall() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("call");
    IViewPart view = Ui.showView(VIEW);
    awaitText("@call");
    Ui.screenshot("model-disassembly");

    RunMenu.STEP_INTO.pressAndStop(debuggee);

    awaitText("@callee");
    Ui.run(() -> Ui.page().hideView(view));
  }

  @Test
  void theViewServesOneSessionAfterAnother() throws CoreException {
    for (int session = 0; session < 3; session++) {
      try (Debuggee debuggee = Probe.stoppedAt("call")) {
        Ui.showView(VIEW);
        awaitText("@call");
        RunMenu.STEP_INTO.pressAndStop(debuggee);
        awaitText("@callee");
      }
    }
  }

  private static void awaitText(String marker) {
    Ui.waitUntil(
        marker + " in the Disassembly view",
        () -> {
          var viewer =
              (ITextViewer) Ui.page().findView(VIEW).getAdapter(ITextOperationTarget.class);
          String text = viewer.getDocument().get();
          return text.contains(marker) && text.contains("v_mov_b32");
        });
  }
}
