package org.lanescope.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.testkit.WaveKind;

/** The part of the {@link TargetContract} that holds whatever program the target has. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class StateContract {
  private static final WaveId NO_WAVE = new WaveId(1L << 40);

  Target target;
  Wave wave;
  WavePosition position;

  protected abstract Architecture architecture();

  /** What the probe is compiled for. */
  protected WaveKind kind() {
    return WaveKind.usual(architecture().name());
  }

  /** A target with one dispatch, in which a wave has faulted. */
  protected abstract Target openAtTrap();

  @BeforeAll
  void open() {
    target = openAtTrap();
    wave = target.waves().stream().filter(Wave::hasFaulted).toList().getLast();
    position = wave.position().require("position");
  }

  @AfterAll
  void closeTwice() {
    // There is none if the tests were skipped for want of their file.
    if (target != null) {
      target.close();
      target.close();
    }
  }

  @Test
  void dispatchBelongsToAQueueAndAnAgent() {
    Dispatch dispatch = target.dispatches().getFirst();

    assertThat(target.dispatches()).hasSize(1);
    assertThat(target.queues()).contains(new Queue(dispatch.queue(), dispatch.agent()));
    assertThat(target.agents())
        .filteredOn(agent -> agent.id().equals(dispatch.agent()))
        .extracting(Agent::architecture)
        .containsExactly(architecture());
    assertThat(position.dispatch()).isEqualTo(dispatch.id());
  }

  @Test
  void wavesAreListedByIdAndCanBeFoundAgain() {
    List<Wave> waves = target.waves();

    assertThat(waves).extracting(Wave::id).isSorted().doesNotHaveDuplicates();
    assertThat(waves).extracting(Wave::position).doesNotHaveDuplicates();
    assertThat(waves).allSatisfy(each -> assertThat(target.wave(each.id())).contains(each));
    assertThat(waves).extracting(Wave::state).doesNotContain(WaveState.RUNNING);
  }

  @Test
  void everyListedRegisterCanBeRead() {
    List<Register> registers = target.registers(wave.id());

    assertThat(registers)
        .contains(Register.PC, Register.EXEC, Register.VCC, Register.sgpr(0), Register.vgpr(0))
        .isSortedAccordingTo(Comparator.comparing(Register::kind).thenComparing(Register::index));
    for (Register register : registers) {
      if (register.isVector()) {
        assertThat(target.readVector(wave.id(), register).require(register.name()))
            .hasSize(wave.size());
      } else {
        long value = target.readScalar(wave.id(), register).require(register.name());
        assertThat(Long.SIZE - Long.numberOfLeadingZeros(value))
            .isLessThanOrEqualTo(register.bits(wave.size()));
      }
    }
  }

  @Test
  void registersAgreeWithTheWave() {
    assertThat(target.readScalar(wave.id(), Register.PC)).isEqualTo(wave.pc());
    assertThat(target.readScalar(wave.id(), Register.EXEC))
        .isEqualTo(wave.exec().map(LaneMask::bits));
  }

  @Test
  void vectorRegisterIsACopy() {
    int[] first = target.readVector(wave.id(), Register.vgpr(0)).require("v0");
    int before = first[0]++;

    assertThat(target.readVector(wave.id(), Register.vgpr(0)).require("v0")[0]).isEqualTo(before);
  }

  @Test
  void whatDoesNotExistIsUnavailable() {
    assertThat(target.wave(NO_WAVE)).isEmpty();
    assertThat(target.registers(NO_WAVE)).isEmpty();
    assertThat(
            List.of(
                target.readScalar(NO_WAVE, Register.PC),
                target.readVector(NO_WAVE, Register.vgpr(0)),
                target.readScalar(wave.id(), Register.sgpr(500)),
                target.readVector(wave.id(), Register.vgpr(500)),
                target.readScalar(wave.id(), Register.vgpr(0)),
                target.readVector(wave.id(), Register.EXEC)))
        .hasOnlyElementsOfType(Reading.Unavailable.class);
  }

  @Test
  void unreadableMemoryGivesAReason() {
    Address lds = new Address(AddressSpace.LOCAL, 0);

    assertThat(
            List.of(
                target.readMemory(null, Address.global(0), 4),
                target.readMemory(null, Address.global(-2), 4),
                target.readMemory(null, lds, 4),
                target.readMemory(new WaveLane(NO_WAVE, 0), lds, 4),
                target.readMemory(lane(64), new Address(AddressSpace.PRIVATE_LANE, 0), 4)))
        .allSatisfy(
            block -> {
              assertThat(block.bytes()).isEmpty();
              assertThat(block.shortfall()).isNotBlank();
            });
  }

  WaveLane lane(int lane) {
    return new WaveLane(wave.id(), lane);
  }
}
