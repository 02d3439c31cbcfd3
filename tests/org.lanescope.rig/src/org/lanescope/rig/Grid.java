package org.lanescope.rig;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.lanescope.core.Allocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.WavePosition;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.driver.QueueDescriptor;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.WaveShape;
import org.lanescope.corefile.wave.WaveSlot;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.launch.LaunchRequest;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.wave.RegisterShape;
import org.lanescope.simulator.wave.Wavefront;

/** A dispatch: its scratch ring, its resident workgroups, and their turns. */
final class Grid {
  private record Workgroup(LocalMemory lds, List<HardwareWave> waves) {}

  private final GpuContext context;
  private final Launch launch;
  private final int scratchBytesPerWave;
  private final Mapping scratch;
  private final BitSet takenSlots = new BitSet();
  private final List<Workgroup> groups = new ArrayList<>();
  private final Deque<HardwareWave> turns = new ArrayDeque<>();
  private long nextGroup;

  Grid(GpuContext context, Launch launch) {
    this.context = context;
    this.launch = launch;
    LaunchRequest request = launch.request();
    scratchBytesPerWave =
        context
            .machine()
            .layout()
            .scratchBytesPerWave(request.privateBytes(), request.kernel().waveSize());
    long size = Math.max(1, (long) scratchBytesPerWave * launch.residentWaves());
    scratch = context.memory().map(size, "the scratch ring", Mapping.Use.RUNTIME);
  }

  MemorySegment packet() {
    return context.memory().bytes(launch.packetAddress(), DispatchPacket.BYTES);
  }

  /** The queue's descriptor while this dispatch is the first in it. */
  QueueDescriptor descriptor(long readIndex, long writeIndex) {
    int ring =
        context.machine().layout().scratchRing(1, launch.residentWaves(), scratchBytesPerWave);
    Allocation range = scratch.allocation();
    return new QueueDescriptor(readIndex, writeIndex, ring, range.address(), range.size());
  }

  boolean isFinished() {
    return groups.isEmpty() && !hasGroupsLeft();
  }

  void release() {
    launch.release();
    context.memory().unmap(scratch);
  }

  /** Gives the next wave its turn, or says that none can run. */
  boolean runTurn(ComputeUnit unit) {
    while (hasGroupsLeft()
        && turns.size() + launch.request().wavesPerWorkgroup() <= launch.residentWaves()) {
      startGroup();
    }
    for (int left = turns.size(); left > 0; left--) {
      HardwareWave wave = turns.removeFirst();
      turns.addLast(wave);
      if (wave.canRun()) {
        run(wave, unit);
        return true;
      }
    }
    return false;
  }

  private void run(HardwareWave wave, ComputeUnit unit) {
    Workgroup group =
        groups.stream().filter(each -> each.waves.contains(wave)).findFirst().orElseThrow();
    if (unit.runTurn(wave, launch)) {
      turns.removeLast();
      takenSlots.clear(wave.scratchSlot());
      group.waves.remove(wave);
    }
    if (group.waves.isEmpty()) {
      groups.remove(group);
    } else if (group.waves.stream().allMatch(HardwareWave::waitsAtBarrier)) {
      group.waves.forEach(HardwareWave::passBarrier);
      group.waves.forEach(unit::finishInstruction);
    }
  }

  private boolean hasGroupsLeft() {
    return nextGroup < launch.dispatch().workgroups().volume();
  }

  private void startGroup() {
    Dispatch dispatch = launch.dispatch();
    Dim3 place = dispatch.workgroups().positionOf(nextGroup++);
    Workgroup group = new Workgroup(new LocalMemory(dispatch.ldsBytes()), new ArrayList<>());
    for (int i = 0; i < launch.request().wavesPerWorkgroup(); i++) {
      group.waves.add(
          newWave(new WavePosition(dispatch.id(), place, dispatch.workgroupSize(), i), group.lds));
    }
    groups.add(group);
    turns.addAll(group.waves);
  }

  private HardwareWave newWave(WavePosition position, LocalMemory lds) {
    int slot = takenSlots.nextClearBit(0);
    takenSlots.set(slot);
    MemorySegment rows =
        context
            .memory()
            .bytes(scratch)
            .asSlice((long) slot * scratchBytesPerWave, scratchBytesPerWave);
    ScratchSlot memory =
        new ScratchSlot(
            rows, launch.request().privateBytes(), launch.request().kernel().waveSize());
    Chip chip = context.machine().chip();
    Wavefront registers = launch.newWave(position, lds, memory);
    if (chip.has(Chip.Feature.ARCHITECTED_SCRATCH)) {
      chip.setFlatScratch(
          registers, scratch.allocation().address() + (long) slot * scratchBytesPerWave);
    }
    HardwareWave wave = new HardwareWave(chip, registers, position, slot);
    context.process().debugger().ifPresent(wave::applyLaunchModes);
    return wave;
  }

  /** The control stack's entries for the resident waves. */
  List<WaveSlot> slots() {
    List<WaveSlot> slots = new ArrayList<>();
    for (Workgroup group : groups) {
      for (HardwareWave wave : group.waves) {
        RegisterShape shape = wave.registers().shape();
        slots.add(
            new WaveSlot(
                new WaveShape(shape.waveSize(), shape.vgprs(), shape.agprs(), group.lds.size()),
                wave == group.waves.getFirst(),
                wave == group.waves.getLast(),
                0,
                scratchBytesPerWave == 0 ? WaveSlot.NO_SCRATCH : wave.scratchSlot()));
      }
    }
    return slots;
  }

  /** Fills in the records that were made for the {@link #slots}. */
  void save(List<SavedWave> records, int packetSlot) {
    forEachRecord(
        records,
        (wave, record) -> {
          wave.save(record, packetSlot);
          LocalMemory lds = wave.registers().memories().lds();
          MemorySegment saved = record.lds();
          for (long at = 0; at < saved.byteSize(); at += Integer.BYTES) {
            saved.set(JAVA_INT_UNALIGNED, at, lds.load(at, 0, Integer.BYTES));
          }
        });
  }

  void restore(List<SavedWave> records) {
    forEachRecord(
        records,
        (wave, record) -> {
          wave.restore(record);
          LocalMemory lds = wave.registers().memories().lds();
          MemorySegment saved = record.lds();
          for (long at = 0; at < saved.byteSize(); at += Integer.BYTES) {
            lds.store(at, 0, Integer.BYTES, saved.get(JAVA_INT_UNALIGNED, at));
          }
        });
  }

  private void forEachRecord(List<SavedWave> records, BiConsumer<HardwareWave, SavedWave> action) {
    Iterator<SavedWave> next = records.iterator();
    groups.forEach(group -> group.waves.forEach(wave -> action.accept(wave, next.next())));
  }
}
