package org.lanescope.simulator.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Disassembler;
import org.lanescope.core.StopReason;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** The decoded instructions for waves of one shape. Threads that run waves share it. */
final class DecodeCache {
  private static final int RECENT_SLOTS = 1 << 13;

  /** Making a region and compiling it costs about as much as running it so often. */
  private static final int HOT_ARRIVALS = 50_000;

  /** The first regions are made sooner, as they spare the JIT the interpreter's own paths. */
  private static final int FIRST_HOT_ARRIVALS = 10_000;

  /** A region takes in the ways that one in so many of its waves have gone. */
  private static final int WARM_SHARE = 8;

  private final GlobalMemory memory;
  private final InstructionCompiler compiler;
  private final Set<Long> breakpoints;
  private final Map<Long, Slot> slots = new HashMap<>();
  private final @Nullable Slot[] recent = new Slot[RECENT_SLOTS];
  private final Map<Integer, Compiled> ofOneWord = new HashMap<>();
  private final Map<Long, Compiled> ofTwoWords = new HashMap<>();
  private final List<Slot> covered = new ArrayList<>();

  private int hotArrivals = FIRST_HOT_ARRIVALS;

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
    compiled = compile(memory.fetch(address), memory.fetch(address + 4), memory.fetch(address + 8));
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

  /** Unoptimised code repeats its instructions, and an operation does not depend on its place. */
  private Compiled compile(int word0, int word1, int word2) {
    long pair = Integer.toUnsignedLong(word0) | (long) word1 << Integer.SIZE;
    Compiled compiled = ofOneWord.getOrDefault(word0, ofTwoWords.get(pair));
    if (compiled == null) {
      compiled = compiler.compile(word0, word1, word2);
      Instruction instruction = compiled.instruction();
      // What is no instruction may be one with other words after it.
      int size = instruction.encoding() == Encoding.INVALID ? 0 : instruction.size();
      if (size == Long.BYTES) {
        ofTwoWords.put(pair, compiled);
      } else if (size == Integer.BYTES) {
        ofOneWord.put(word0, compiled);
      }
    }
    return compiled;
  }

  /** Notes that a wave starts on a stretch of instructions where no region is entered. */
  void arrive(Slot slot) {
    if (++slot.arrivals > hotArrivals) {
      cover(slot);
    }
  }

  private synchronized void cover(Slot entry) {
    Deque<Slot> entries = new ArrayDeque<>(List.of(entry));
    while (!entries.isEmpty()) {
      Slot slot = entries.poll();
      if (slot.quick != null && slot.region == null) {
        RegionFinder finder = new RegionFinder(slot, hotArrivals / WARM_SHARE);
        slot.region = RegionWriter.write(finder.stretches());
        covered.add(slot);
        entries.addAll(finder.leftOver());
      }
    }
    hotArrivals = Math.min(FIRST_HOT_ARRIVALS * (1 + covered.size()), HOT_ARRIVALS);
  }

  /** Drops the regions that stand for instructions in these bytes. */
  private void uncover(long start, long end) {
    for (Slot slot : covered) {
      Region region = slot.region;
      if (region != null && region.overlaps(start, end)) {
        slot.region = null;
        slot.arrivals = 0;
      }
    }
    covered.removeIf(slot -> slot.region == null);
  }

  synchronized void breakpointChanged(long address) {
    uncover(address, address + 1);
    Slot slot = slots.get(address);
    if (slot != null) {
      slot.setBreakpoint(breakpoints.contains(address));
    }
  }

  /** Empties the slots of all instructions that may reach into these bytes. */
  synchronized void invalidate(long address, long bytes) {
    uncover(address, address + bytes);
    long start = address - Disassembler.MAX_INSTRUCTION_BYTES;
    for (Slot slot : slots.values()) {
      if (slot.address > start && slot.address < address + bytes) {
        slot.fill(null);
      }
    }
  }
}
