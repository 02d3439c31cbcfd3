package org.lanescope.rig;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.driver.QueueDescriptor;
import org.lanescope.corefile.driver.QueueRecord;
import org.lanescope.corefile.wave.SaveArea;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.WaveSlot;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.memory.Mapping;

/** An AQL queue. It runs its dispatches in order, and saves their waves when it is suspended. */
final class HardwareQueue {
  static final int RESIDENT_WAVES = 128;

  private static final int PACKETS = 64;
  private static final int RING_BYTES = PACKETS * DispatchPacket.BYTES;
  private static final int DEBUGGER_BYTES = 16 << 10;

  /** The most that one wave's record takes: 512 vector registers, all of LDS, and the scalars. */
  private static final int LARGEST_WAVE_BYTES = 512 * 256 + Device.MAX_LDS_BYTES + 1024;

  private static final int AREA_BYTES = 2 * DEBUGGER_BYTES + RESIDENT_WAVES * LARGEST_WAVE_BYTES;

  /**
   * Real waves run side by side, so those on the path of one that traps arrive long before the
   * debugger can react. Here they get these turns to do so.
   */
  private static final int TURNS_AFTER_A_TRAP = 2 * RESIDENT_WAVES;

  private final GpuContext context;
  private final int id;
  private final int gpu;
  private final Mapping ringAndDescriptor;
  private final Mapping saveArea;
  private final PendingExceptions exceptions = new PendingExceptions();
  private final ComputeUnit unit;
  private final Deque<Grid> grids = new ArrayDeque<>();
  private long readIndex;

  /** Null unless the queue is suspended. */
  private List<SavedWave> saved;

  HardwareQueue(GpuContext context, int id, int gpu) {
    this.context = context;
    this.id = id;
    this.gpu = gpu;
    unit = new ComputeUnit(context, gpu, exceptions);
    ringAndDescriptor =
        context.memory().map(RING_BYTES + QueueDescriptor.BYTES, "a queue", Mapping.Use.RUNTIME);
    saveArea = context.memory().map(AREA_BYTES, "a save area", Mapping.Use.RUNTIME);
    layOut(List.of());
    exceptions.add(ExceptionCode.QUEUE_NEW);
  }

  int id() {
    return id;
  }

  int gpu() {
    return gpu;
  }

  PendingExceptions exceptions() {
    return exceptions;
  }

  boolean isIdle() {
    return grids.isEmpty();
  }

  boolean hasRoom() {
    return grids.size() < PACKETS - 1;
  }

  boolean isSuspended() {
    return saved != null;
  }

  QueueRecord describe(long exceptionsToClear) {
    return new QueueRecord(
        exceptions.take(exceptionsToClear),
        ring(),
        descriptor() + QueueDescriptor.WRITE_INDEX,
        descriptor() + QueueDescriptor.READ_INDEX,
        saveArea.allocation().address(),
        id,
        Machine.gpuId(gpu),
        RING_BYTES,
        QueueRecord.AQL,
        AREA_BYTES);
  }

  void submit(Grid grid) {
    context
        .memory()
        .write(ring() + (readIndex + grids.size()) % PACKETS * DispatchPacket.BYTES, grid.packet());
    grids.add(grid);
    writeDescriptor();
  }

  /** Gives one wave a turn, or says that none can run. */
  boolean runTurn() {
    if (isSuspended() || isIdle() || !grids.getFirst().runTurn(unit)) {
      return false;
    }
    if (grids.getFirst().isFinished()) {
      grids.removeFirst().release();
      readIndex++;
      writeDescriptor();
    }
    return true;
  }

  void suspend(long exceptionsToClear) {
    if (!isSuspended()) {
      int turns = unit.takeTrapped() ? TURNS_AFTER_A_TRAP : 0;
      while (turns > 0 && runTurn()) {
        turns--;
      }
      unit.takeTrapped();
      saved = layOut(isIdle() ? List.of() : grids.getFirst().slots());
      if (!saved.isEmpty()) {
        grids.getFirst().save(saved, (int) (readIndex % PACKETS));
      }
    }
    exceptions.take(exceptionsToClear);
  }

  void resume() {
    if (isSuspended() && !saved.isEmpty()) {
      grids.getFirst().restore(saved);
    }
    saved = null;
  }

  void release() {
    context.memory().unmap(ringAndDescriptor);
    context.memory().unmap(saveArea);
  }

  private List<SavedWave> layOut(List<WaveSlot> slots) {
    return SaveArea.create(
        context.machine().layout(), context.memory().bytes(saveArea), slots, DEBUGGER_BYTES);
  }

  private void writeDescriptor() {
    QueueDescriptor content =
        isIdle()
            ? new QueueDescriptor(readIndex, readIndex, 0, 0, 0)
            : grids.getFirst().descriptor(readIndex, readIndex + grids.size());
    context.memory().write(descriptor(), MemorySegment.ofArray(content.toBytes()));
  }

  private long ring() {
    return ringAndDescriptor.allocation().address();
  }

  private long descriptor() {
    return ring() + RING_BYTES;
  }
}
