package org.lanescope.simulator.run;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Disassembler;
import org.lanescope.core.StopReason;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** The decoded instructions for waves of one shape. Threads that run waves share it. */
final class DecodeCache {
  private static final int RECENT_SLOTS = 1 << 13;

  private final GlobalMemory memory;
  private final InstructionCompiler compiler;
  private final Set<Long> breakpoints;
  private final Map<Long, Slot> slots = new HashMap<>();
  private final @Nullable Slot[] recent = new Slot[RECENT_SLOTS];

  DecodeCache(GlobalMemory memory, InstructionCompiler compiler, Set<Long> breakpoints) {
    this.memory = memory;
    this.compiler = compiler;
    this.breakpoints = breakpoints;
  }

  InstructionCompiler compiler() {
    return compiler;
  }

  /** The slot of an address, which may still be empty. */
  Slot at(long address) {
    int index = (int) address >> 2 & RECENT_SLOTS - 1;
    Slot slot = recent[index];
    if (slot == null || slot.address != address) {
      slot = find(address);
      recent[index] = slot;
    }
    return slot;
  }

  private synchronized Slot find(long address) {
    Slot slot = slots.get(address);
    if (slot == null) {
      slot = new Slot(address);
      slot.setBreakpoint(breakpoints.contains(address));
      slots.put(address, slot);
    }
    return slot;
  }

  /** The slot that a wave goes to from another. */
  Slot after(Slot slot, long address) {
    if (slot.next.address == address) {
      return slot.next;
    }
    Slot taken = slot.taken;
    if (taken.address == address) {
      return taken;
    }
    // A return goes to many places, and threads must not keep writing to a slot that they share.
    Slot target = at(address);
    if (taken == slot) {
      slot.taken = target;
    }
    return target;
  }

  /** The content of a slot, fetched now if it is empty. */
  Compiled content(Slot slot, Wavefront wave) {
    Compiled compiled = slot.compiled;
    return compiled == null ? fetch(slot, wave) : compiled;
  }

  private synchronized Compiled fetch(Slot slot, Wavefront wave) {
    Compiled compiled = slot.compiled;
    if (compiled != null) {
      return compiled;
    }
    long address = slot.address;
    compiled =
        compiler.compile(
            memory.fetch(address), memory.fetch(address + 4), memory.fetch(address + 8));
    int size = compiled.instruction().size();
    if (!memory.holds(address, size)) {
      throw new WaveFault(
          StopReason.MEMORY_VIOLATION,
          "instruction fetch at " + memory.describeMiss(address),
          wave.exec());
    }
    slot.next = find(address + size);
    slot.fill(compiled);
    return compiled;
  }

  void breakpointChanged(long address) {
    Slot slot = slots.get(address);
    if (slot != null) {
      slot.setBreakpoint(breakpoints.contains(address));
    }
  }

  /** Empties the slots of all instructions that may reach into these bytes. */
  synchronized void invalidate(long address, long bytes) {
    long start = address - Disassembler.MAX_INSTRUCTION_BYTES;
    for (Slot slot : slots.values()) {
      if (slot.address > start && slot.address < address + bytes) {
        slot.fill(null);
      }
    }
  }
}
