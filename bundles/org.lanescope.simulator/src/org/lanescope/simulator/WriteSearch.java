package org.lanescope.simulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.history.Traveller;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.wave.AccessObserver;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/** Finds the writes to some cells in a replay. One that leaves the value as it was counts too. */
final class WriteSearch implements AccessObserver {
  private final Scheduler scheduler;
  private final SimulatedDevice device;
  private final List<Reversible.Cell.OfMemory> memory = new ArrayList<>();
  private final List<Reversible.Cell.OfRegister> registers = new ArrayList<>();
  private Reversible.@Nullable Write last;

  WriteSearch(Scheduler scheduler, SimulatedDevice device, List<Reversible.Cell> cells) {
    this.scheduler = scheduler;
    this.device = device;
    for (Reversible.Cell cell : cells) {
      switch (cell) {
        case Reversible.Cell.OfMemory bytes -> memory.add(bytes);
        case Reversible.Cell.OfRegister register -> registers.add(register);
      }
    }
  }

  /** Replays up to a moment, with this as the observer of the replay's accesses. */
  Optional<Reversible.Write> replay(Traveller traveller, long from, long until) {
    WaveId owner = registers.isEmpty() ? null : registers.getFirst().lane().wave();
    traveller.escort(owner, until, this::watchRegisters);
    Reversible.Write byWave = last;
    return traveller
        .lastEdit(from, until, this::overlaps)
        .filter(moment -> byWave == null || moment > byWave.moment())
        .map(moment -> new Reversible.Write(moment, null))
        .or(() -> Optional.ofNullable(byWave));
  }

  @Override
  public Flow execute(MemoryOperation operation, Wavefront wave, long pc) {
    long lanes = writersIn(operation, wave);
    if (lanes != 0) {
      WaveId id =
          scheduler.waves().stream()
              .filter(resident -> resident.registers() == wave)
              .findFirst()
              .orElseThrow()
              .id();
      last = new Reversible.Write(wave.clock(), new WaveLane(id, highest(lanes)));
    }
    operation.execute(wave);
    return Flow.CONTINUE;
  }

  /** The lane that the wave's next instruction would write the memory in. */
  Optional<WaveLane> nextWriterIn(ResidentWave wave) {
    return device
        .replayInterpreter()
        .accessAtPc(wave.registers())
        .map(operation -> writersIn(operation, wave.registers()))
        .filter(lanes -> lanes != 0)
        .map(lanes -> new WaveLane(wave.id(), highest(lanes)));
  }

  /** Of the lanes that write one byte, that one's value stays. */
  private static int highest(long lanes) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(lanes);
  }

  private long writersIn(MemoryOperation operation, Wavefront wave) {
    long[] writers = {0};
    operation.foresee(
        wave,
        (kind, written, addresses, lanes, bytes) -> {
          for (Reversible.Cell.OfMemory cell : memory) {
            if (kind != MemoryOperation.Kind.READ && isIn(cell, written)) {
              writers[0] |= touching(cell, addresses, lanes & lanesOf(cell), bytes);
            }
          }
        });
    return writers[0];
  }

  private boolean isIn(Reversible.Cell.OfMemory cell, Memory some) {
    AddressSpace space = cell.start().space();
    WaveLane scope = cell.scope();
    if (some.space() != space || space == AddressSpace.GLOBAL || scope == null) {
      return some.space() == space;
    }
    return scheduler
        .wave(scope.wave())
        .filter(owner -> owner.registers().memories().at(space, 0) == some)
        .isPresent();
  }

  private static long lanesOf(Reversible.Cell.OfMemory cell) {
    WaveLane scope = cell.scope();
    return cell.start().space() == AddressSpace.PRIVATE_LANE && scope != null
        ? 1L << scope.lane()
        : -1;
  }

  private static long touching(
      Reversible.Cell.OfMemory cell, long[] addresses, long lanes, int bytes) {
    long found = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      if (meets(cell, addresses[Long.numberOfTrailingZeros(rest)], bytes)) {
        found |= Long.lowestOneBit(rest);
      }
    }
    return found;
  }

  private static boolean meets(Reversible.Cell.OfMemory cell, long address, int bytes) {
    long from = address - cell.start().offset();
    return from > -bytes && from < cell.length();
  }

  private void watchRegisters(long moment, ResidentWave wave, Runnable instruction) {
    Instruction decoded = device.replayInterpreter().instructionAtPc(wave.registers());
    RegisterAccess access = new RegisterAccess(device.chip(), wave);
    List<Long> before = registers.stream().map(access::valueOf).toList();
    boolean named =
        registers.stream().anyMatch(new Destinations(decoded, wave.registers())::include);
    instruction.run();
    if (named || !before.equals(registers.stream().map(access::valueOf).toList())) {
      last = new Reversible.Write(moment, registers.getFirst().lane());
    }
  }

  /** Whether the user's write to a cell has touched any of those that are looked for. */
  private boolean overlaps(Reversible.Cell edited) {
    return switch (edited) {
      case Reversible.Cell.OfRegister(WaveLane lane, Register register) ->
          registers.stream()
              .filter(cell -> cell.register().equals(register))
              .anyMatch(
                  cell ->
                      register.isVector()
                          ? cell.lane().equals(lane)
                          : cell.lane().wave().equals(lane.wave()));
      case Reversible.Cell.OfMemory bytes ->
          memory.stream()
              .filter(cell -> meets(cell, bytes.start().offset(), bytes.length()))
              .anyMatch(cell -> sharesMemory(cell, bytes));
    };
  }

  private boolean sharesMemory(Reversible.Cell.OfMemory cell, Reversible.Cell.OfMemory other) {
    AddressSpace space = other.start().space();
    WaveLane scope = cell.scope();
    WaveLane otherScope = other.scope();
    if (cell.start().space() != space || scope == null || otherScope == null) {
      return cell.start().space() == space;
    }
    return switch (space) {
      case PRIVATE_LANE -> scope.equals(otherScope);
      case LOCAL -> scheduler.workgroupOf(scope.wave()) == scheduler.workgroupOf(otherScope.wave());
      case GLOBAL, GENERIC -> true;
    };
  }
}
