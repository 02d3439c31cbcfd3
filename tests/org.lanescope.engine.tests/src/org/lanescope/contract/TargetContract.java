package org.lanescope.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Architecture;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.isa.IsaDisassembler;

/** What every {@link Target} promises, whether it is a simulator, a live GPU or a core file. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class TargetContract {
  private static final WaveId NO_WAVE = new WaveId(1L << 40);

  private Target target;
  private Wave wave;
  private WavePosition position;

  protected abstract Architecture architecture();

  /** A target on the {@link Probe}, run with the argument {@code trap} and held at its fault. */
  protected abstract Target openAtTrap();

  @BeforeAll
  void open() {
    target = openAtTrap();
    wave = target.waves().stream().filter(Wave::hasFaulted).toList().getLast();
    position = wave.position().require("position");
  }

  @AfterAll
  void closeTwice() {
    target.close();
    target.close();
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
  void dispatchHasTheShapeOfTheLaunch() {
    Dispatch dispatch = target.dispatches().getFirst();

    assertThat(dispatch.workgroups()).isEqualTo(Probe.WORKGROUPS);
    assertThat(dispatch.workgroupSize()).isEqualTo(Probe.WORKGROUP_SIZE);
    assertThat(dispatch.ldsBytes()).isGreaterThanOrEqualTo(tileCells() * Integer.BYTES);
    assertThat(dispatch.kernelEntry()).isEqualTo(Probe.symbol(target, "probe"));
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
  void faultedWaveIsOnItsTrapWithTheOddLanes() {
    long pc = wave.pc().require("pc");
    byte[] code =
        target.readMemory(null, Address.global(pc), Disassembler.MAX_INSTRUCTION_BYTES).bytes();
    Disassembler disassembler = IsaDisassembler.of(architecture(), wave.size()).orElseThrow();
    long odd = position.launchedLanes(wave.size()).bits() & 0xaaaa_aaaa_aaaa_aaaaL;

    assertThat(wave.reasons()).containsExactly(StopReason.ASSERT_TRAP);
    assertThat(disassembler.decode(code, 0, pc).text()).isEqualTo("s_trap 2");
    assertThat(wave.exec()).isEqualTo(Reading.of(new LaneMask(odd, wave.size())));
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
  void globalMemoryHoldsDeviceVariables() {
    long marker = Probe.symbol(target, "marker");

    for (AddressSpace space : List.of(AddressSpace.GLOBAL, AddressSpace.GENERIC)) {
      MemoryBlock block = target.readMemory(lane(0), new Address(space, marker), Integer.BYTES);
      assertThat(Dwords.of(block)).containsExactly(Probe.MARKER);
      assertThat(block.shortfall()).isNull();
    }
  }

  @Test
  void ldsIsThatOfTheWavesWorkgroup() {
    int[] expected =
        IntStream.range(0, tileCells())
            .map(cell -> Probe.tileValue(position.workgroup().x(), cell))
            .toArray();

    assertThat(
            Dwords.of(
                target.readMemory(
                    lane(0), new Address(AddressSpace.LOCAL, 0), tileCells() * Integer.BYTES)))
        .isEqualTo(expected);
  }

  @Test
  void privateMemoryIsThatOfTheLane() {
    int size = Probe.code(target).kernel("probe").orElseThrow().privateSegmentSize();

    for (int lane : new int[] {1, 6}) {
      assertThat(
              Dwords.of(
                  target.readMemory(lane(lane), new Address(AddressSpace.PRIVATE_LANE, 0), size)))
          .contains(Probe.FIRST_SECRET + position.waveInGroup() * wave.size() + lane);
    }
  }

  @Test
  void readStopsAtTheFirstMissingByte() {
    MemoryBlock block = target.readMemory(lane(0), new Address(AddressSpace.LOCAL, 0), 1 << 20);

    assertThat(block.bytes().length).isBetween(tileCells() * Integer.BYTES, 64 << 10);
    assertThat(block.shortfall()).isNotBlank();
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

  private WaveLane lane(int lane) {
    return new WaveLane(wave.id(), lane);
  }

  private static int tileCells() {
    return (int) Probe.WORKGROUP_SIZE.volume();
  }
}
