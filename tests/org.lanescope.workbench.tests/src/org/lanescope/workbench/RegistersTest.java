package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.BINARY_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.DECIMAL_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.HEX_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.NATURAL_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.OCTAL_FORMAT;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IExpressionManager;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveId;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** The Registers and Expressions views. */
@ExtendWith(CleanWorkbench.class)
class RegistersTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void showsTheFocusedLaneAndMarksWhatAStepChanged() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    ViewTree view = ViewTree.of(IDebugUIConstants.ID_REGISTER_VIEW);
    view.expand("Special");
    view.awaitRow("exec | 0xffffffffffffffff");
    view.awaitRow("pc | 0x" + Long.toHexString(Probe.location(debuggee).address()));

    debuggee.step(StepKind.INSTRUCTION);

    view.awaitRow("pc | 0x" + Long.toHexString(Probe.location(debuggee).address()));
    Ui.waitUntil("the pc to be marked", () -> view.isHighlighted("pc |"));
    assertThat(Ui.call(() -> view.isHighlighted("exec |"))).isFalse();

    Ui.await(debuggee.session().focusOn(debuggee.focus().focus().wave(), 5));
    view.expand("Lane 5 of wave");
    new Services(debuggee).setRegister("v1", "4242", NATURAL_FORMAT);
    view.awaitRow("v1 | 4242");
    Ui.screenshot("model-registers");
  }

  @Test
  void writesOneLaneAndReadsItInEveryFormat() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    var services = new Services(debuggee);
    WaveId wave = debuggee.focus().focus().wave();
    services.setRegister("v1", "-2", NATURAL_FORMAT);
    Ui.await(debuggee.session().focusOn(wave, 63));
    services.setRegister("v1", "1.5", NATURAL_FORMAT);

    assertThat(services.register("v1", HEX_FORMAT)).isEqualTo("0x3fc00000");
    assertThat(services.register("v1", "Float")).isEqualTo("1.5");
    Ui.await(debuggee.session().focusOn(wave, 0));
    assertThat(services.register("v1", DECIMAL_FORMAT)).isEqualTo("-2");
    assertThat(services.register("v1", HEX_FORMAT)).isEqualTo("0xfffffffe");
    assertThat(services.register("v1", OCTAL_FORMAT)).isEqualTo("037777777776");
    assertThat(services.register("v1", BINARY_FORMAT)).isEqualTo("1".repeat(31) + "0");
  }

  @Test
  void aNewMaskReachesTheFocus() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");

    new Services(debuggee).setRegister("exec", "f0000000000000ff", HEX_FORMAT);

    Ui.waitFor(
        "the new mask",
        () -> debuggee.focus().detail().wave().exec(),
        Reading.of(new LaneMask(0xf0000000000000ffL, 64))::equals);
  }

  @Test
  void refusesWhatIsNoValueOfTheRegister() throws CoreException {
    var services = new Services(Probe.stoppedAt("loaded"));
    String before = services.register("s4", HEX_FORMAT);

    assertThatThrownBy(() -> services.setRegister("s4", "0x100000000", HEX_FORMAT))
        .hasMessageContaining("does not fit in 32 bits");
    assertThatThrownBy(() -> services.setRegister("s4", "seven", NATURAL_FORMAT))
        .hasMessageContaining("\"seven\" is not a number");

    assertThat(services.register("s4", HEX_FORMAT)).isEqualTo(before);
  }

  @Test
  void watchesExpressionsInTheFocusedLane() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    IExpressionManager manager = DebugPlugin.getDefault().getExpressionManager();
    ViewTree view = ViewTree.of(IDebugUIConstants.ID_EXPRESSION_VIEW);
    try {
      manager.addExpression(manager.newWatchExpression("$_lane * 2 + 700"));
      manager.addExpression(manager.newWatchExpression("nonsense"));
      view.awaitRow("| 700");

      Ui.await(debuggee.session().focusOn(debuggee.focus().focus().wave(), 21));

      view.awaitRow("| 742");
      assertThat(view.awaitRow("Error")).contains("nonsense");
      Ui.screenshot("model-expressions");
    } finally {
      manager.removeExpressions(manager.getExpressions());
    }
  }
}
