package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.contract.StateContract;
import org.lanescope.core.Address;
import org.lanescope.core.Architecture;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.dbgapi.postmortem.CoreOpener;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Rocm;

/** The agent's report of a core keeps the contract, and agrees with what ROCdbgapi reads there. */
class LogsOfCoresTest {
  @TempDir static Path folder;

  private abstract static class Compared extends StateContract {
    private Target core() {
      return CoreOpener.open(
              new Recording.Core(
                  List.of(Checkout.shared("cores/" + architecture() + ".gpucore")),
                  null,
                  List.of()),
              Rocm.dbgapi())
          .target();
    }

    /** With the core's code object, as the agent would have saved it. */
    @Override
    protected Target openAtTrap() {
      try (Target core = core()) {
        Path saved =
            Files.write(
                folder.resolve(architecture().name()),
                core.codeObjects().getFirst().image().toArray(ValueLayout.JAVA_BYTE));
        return Logs.open(List.of(saved), Checkout.shared("cores/" + architecture() + "-agent.txt"))
            .target();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Test
    void everyValueIsThatOfTheCore() {
      try (Target core = core();
          Target log = openAtTrap()) {
        assertThat(log.waves())
            .map(LogsOfCoresTest::facts)
            .isEqualTo(core.waves().stream().map(LogsOfCoresTest::facts).toList());
        core.waves().forEach(wave -> compare(core, log, wave));
      }
    }
  }

  private static List<Object> facts(Wave wave) {
    WavePosition position = wave.position().require("The position");
    return List.of(
        wave.id(),
        wave.size(),
        wave.pc(),
        wave.exec(),
        wave.reasons(),
        position.workgroup(),
        position.waveInGroup());
  }

  /** The agent prints no scc, and ttmp4 is a handle that differs from one reading to the next. */
  private static void compare(Target core, Target log, Wave wave) {
    WaveId id = wave.id();
    assertThat(log.registers(id))
        .isEqualTo(core.registers(id).stream().filter(each -> !each.equals(Register.SCC)).toList());
    for (Register register : log.registers(id)) {
      if (register.isVector()) {
        assertThat(log.readVector(id, register).require("It"))
            .isEqualTo(core.readVector(id, register).require("It"));
      } else if (!register.name().equals("ttmp4")) {
        assertThat(log.readScalar(id, register)).isEqualTo(core.readScalar(id, register));
      }
    }
    assertThat(Logs.lds(log, id.value()).bytes())
        .isNotEmpty()
        .isEqualTo(Logs.lds(core, id.value()).bytes());
    Address pc = Address.global(wave.pc().require("The pc"));
    assertThat(log.readMemory(null, pc, 64).bytes())
        .hasSize(64)
        .isEqualTo(core.readMemory(null, pc, 64).bytes());
  }

  @Nested
  class Gfx90a extends Compared {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX90A;
    }
  }

  @Nested
  class Gfx1100 extends Compared {
    @Override
    protected Architecture architecture() {
      return new Architecture("gfx1100");
    }
  }
}
