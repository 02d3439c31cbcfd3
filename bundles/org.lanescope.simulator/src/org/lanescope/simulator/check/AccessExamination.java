package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.check.PendingLoads.Counter;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.MemoryOperation.Kind;

/** Examines a memory instruction: splits it by the memory that it reaches, and asks each check. */
final class AccessExamination implements Examination {
  private final Instruction instruction;
  private final MemoryOperation operation;
  private final WaitCounters counters;
  private final PendingLoads.@Nullable Target target;
  private final RaceCheck races;
  private final LaneAccess access = new LaneAccess();
  private final boolean pair;
  private final boolean scalar;
  private final boolean movesRegisters;
  private final boolean toLds;
  private int parts;
  private boolean reachesLds;

  AccessExamination(
      Instruction instruction,
      MemoryOperation operation,
      WaitCounters counters,
      Generation generation) {
    this.instruction = instruction;
    this.operation = operation;
    this.counters = counters;
    target = counters.targetOf(instruction);
    races = new RaceCheck(instruction, generation, counters.ofStores());
    pair = instruction.operation().matches("ds_(read|write)2.*");
    scalar = instruction.encoding() == Encoding.SMEM;
    toLds = instruction.has(Modifier.LDS);
    boolean loadsHalf =
        instruction.operation().contains("d16") && !instruction.destinations().isEmpty();
    movesRegisters = !toLds && !loadsHalf && !instruction.sources().isEmpty();
    access.exchanges = instruction.operation().matches(".*(xchg|_swap).*");
    access.upperHalf = instruction.operation().endsWith("_hi");
  }

  @Override
  public void examine(WaveShadow wave) {
    parts = 0;
    reachesLds = false;
    operation.foresee(
        wave.registers,
        (kind, memory, addresses, lanes, bytes) -> {
          access.kind = kind;
          access.addresses = addresses;
          access.bytes = bytes;
          chooseData(pair ? parts++ : 0);
          // A scalar load is made for the whole wave, and one lane stands for it.
          examine(wave, memory, scalar ? 1L << wave.firstLane(lanes) : lanes);
        });
    count(wave);
  }

  private void chooseData(int part) {
    access.dataOffset = 0;
    if (!movesRegisters) {
      access.data = null;
    } else if (access.kind == Kind.READ) {
      access.data = instruction.destination(0);
      access.dataOffset = part * access.bytes / Integer.BYTES;
    } else {
      access.data = pair ? instruction.source(1 + part) : instruction.sources().getLast();
    }
  }

  private void examine(WaveShadow wave, Memory memory, long lanes) {
    if (lanes == 0 || access.bytes == 0) {
      return;
    }
    switch (memory.space()) {
      case PRIVATE_LANE -> examinePrivate(wave, memory, lanes);
      case LOCAL -> {
        reachesLds = true;
        Region lds = wave.group.lds;
        long outside = access.lanesOutside(lanes, 0, lds.size);
        Bounds.report(wave, access, outside, memory, lds);
        examineRegion(wave, memory, lds, lanes & ~outside);
      }
      default -> examineGlobal(wave, memory, lanes);
    }
  }

  private void examinePrivate(WaveShadow wave, Memory memory, long lanes) {
    Bounds.checkPrivate(wave, access, lanes, memory, instruction.encoding() == Encoding.FLAT);
    Taints taints = wave.taints;
    if (taints != null && !wave.faults) {
      access.lanes = lanes;
      taints.followPrivate(access);
    }
  }

  private void examineGlobal(WaveShadow wave, Memory memory, long lanes) {
    for (long rest = lanes; rest != 0; ) {
      long first = Long.lowestOneBit(rest);
      Region region = wave.dispatch.regions.at(access.addresses[Long.numberOfTrailingZeros(rest)]);
      boolean overruns =
          region != null && !scalar && Bounds.reportVariable(wave, access, rest, memory, region);
      long inside =
          region == null
              ? 0
              : rest & ~access.lanesOutside(rest, region.start, region.start + region.size);
      if ((inside & first) != 0 && !overruns) {
        examineRegion(wave, memory, region, inside);
        rest &= ~inside;
      } else {
        if (!overruns && !(scalar && Bounds.mayBeWidened(access, first, region))) {
          Bounds.report(wave, access, first, memory, region);
        }
        // The other lanes are not counted again, but may fault.
        wave.faults |= memory.misses(access.addresses, rest, access.bytes) != 0;
        examineRegion(wave, memory, region, inside);
        return;
      }
    }
  }

  private void examineRegion(WaveShadow wave, Memory memory, @Nullable Region region, long lanes) {
    if (region == null || lanes == 0 || wave.faults) {
      return;
    }
    access.lanes = lanes;
    if (access.kind == Kind.WRITE) {
      wave.dispatch.stalls.progressed();
    }
    if (wave.dispatch.checks(CheckKind.RACE)) {
      races.examine(wave, access, memory, region);
    }
    if (wave.dispatch.checks(CheckKind.UNINITIALIZED)) {
      UninitializedMemory.examine(wave, access, region);
    }
  }

  /** A flat instruction counts on two counters, and completes with that of its memory. */
  private void count(WaveShadow wave) {
    Counter counter =
        switch (instruction.encoding()) {
          case SMEM -> Counter.SCALAR;
          case DS -> Counter.LDS;
          default ->
              instruction.destinations().isEmpty() && !toLds ? counters.ofStores() : Counter.VECTOR;
        };
    long ticket = wave.loads.issue(counter);
    races.issued(wave, ticket);
    if (instruction.encoding() == Encoding.FLAT) {
      wave.loads.issue(Counter.LDS);
    }
    if (target != null) {
      wave.loads.expect(target, reachesLds && !scalar ? Counter.LDS : counter, wave.pc);
    }
  }
}
