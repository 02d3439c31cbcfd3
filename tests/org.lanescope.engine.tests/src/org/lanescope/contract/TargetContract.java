package org.lanescope.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;

/** What every {@link Target} promises, whether it is a simulator, a live GPU or a core file. */
public abstract class TargetContract extends StateContract {
  /** A target on the {@link Probe}, run with the argument {@code trap} and held at its fault. */
  @Override
  protected abstract Target openAtTrap();

  @Test
  void dispatchHasTheShapeOfTheLaunch() {
    Dispatch dispatch = target.dispatches().getFirst();

    assertThat(wave.size()).isEqualTo(kind().lanes());
    assertThat(dispatch.workgroups()).isEqualTo(Probe.WORKGROUPS);
    assertThat(dispatch.workgroupSize()).isEqualTo(Probe.WORKGROUP_SIZE);
    assertThat(dispatch.ldsBytes()).isGreaterThanOrEqualTo(tileCells() * Integer.BYTES);
    assertThat(dispatch.kernelEntry()).isEqualTo(Probe.symbol(target, "probe"));
  }

  @Test
  void faultedWaveIsOnItsTrapWithTheOddLanes() {
    long pc = wave.pc().require("pc");
    byte[] code =
        target.readMemory(null, Address.global(pc), Disassembler.MAX_INSTRUCTION_BYTES).bytes();
    Disassembler disassembler = Probe.disassembler(target, architecture(), wave.size());
    long odd = position.launchedLanes(wave.size()).bits() & 0xaaaa_aaaa_aaaa_aaaaL;

    assertThat(wave.reasons()).containsExactly(StopReason.ASSERT_TRAP);
    assertThat(disassembler.decode(code, 0, pc).text()).isEqualTo("s_trap 2");
    assertThat(wave.exec()).isEqualTo(Reading.of(new LaneMask(odd, wave.size())));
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

  private static int tileCells() {
    return (int) Probe.WORKGROUP_SIZE.volume();
  }
}
