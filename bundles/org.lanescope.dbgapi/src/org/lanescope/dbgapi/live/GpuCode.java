package org.lanescope.dbgapi.live;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.Address;
import org.lanescope.core.Architecture;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Reading;
import org.lanescope.dbgapi.CodeObjectFinder;
import org.lanescope.dbgapi.binding.AgentHandle;
import org.lanescope.dbgapi.binding.ArchitectureHandle;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.CodeObjectHandle;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Status;
import org.lanescope.dbgapi.binding.WaveHandle;

/** The code objects that a process has loaded on its GPUs, and the traps in them. */
final class GpuCode {
  private record Loaded(LoadedCodeObject object, Architecture architecture) {}

  private record Trap(byte[] original, byte[] instruction) {}

  private final AttachedProcess process;
  private final CodeObjectFinder finder;
  private final LongSupplier ids;
  private final Map<CodeObjectHandle, Optional<Loaded>> loaded = new LinkedHashMap<>();
  private final NavigableMap<Long, Trap> traps = new TreeMap<>();
  private final Map<Long, Boolean> barriers = new HashMap<>();

  GpuCode(AttachedProcess process, CodeObjectFinder finder, LongSupplier ids) {
    this.process = process;
    this.finder = finder;
    this.ids = ids;
  }

  List<LoadedCodeObject> objects() {
    return known().map(Loaded::object).toList();
  }

  private Stream<Loaded> known() {
    return loaded.values().stream().flatMap(Optional::stream);
  }

  /** Catches up with the library's list, and returns whether it had changed. */
  boolean update(Consumer<String> notices) {
    List<CodeObjectHandle> now = process.codeObjects();
    boolean changed = loaded.keySet().retainAll(new HashSet<>(now));
    for (CodeObjectHandle handle : now) {
      if (!loaded.containsKey(handle)) {
        loaded.put(handle, read(handle, notices));
        changed = true;
      }
    }
    barriers.clear();
    return changed;
  }

  private Optional<Loaded> read(CodeObjectHandle handle, Consumer<String> notices) {
    Reading<LoadedCodeObject> found = finder.find(handle.uri(), handle.loadBias());
    if (found instanceof Reading.Unavailable<LoadedCodeObject>(String reason)) {
      notices.accept(
          "The code object %s has no names or lines here: %s.".formatted(handle.uri(), reason));
    }
    return found
        .known()
        .map(
            object ->
                new Loaded(
                    new LoadedCodeObject(
                        ids.getAsLong(), object.origin(), object.image(), object.loadBias()),
                    CodeObject.read(object.origin(), object.image()).architecture()));
  }

  void plant(long address, Disassembler.Provider architectures) {
    if (!traps.containsKey(address)) {
      byte[] instruction = architectureAt(address, architectures).breakpointInstruction();
      byte[] original = readRaw(address, instruction.length);
      writeRaw(address, instruction);
      traps.put(address, new Trap(original, instruction));
    }
  }

  /** A machine can have GPUs of several architectures, whose traps differ. */
  private ArchitectureHandle architectureAt(long address, Disassembler.Provider architectures) {
    return known()
        .filter(each -> each.object().loadBias() <= address)
        .max(Comparator.comparingLong(each -> each.object().loadBias()))
        .flatMap(each -> architectures.of(each.architecture(), Long.SIZE))
        .map(ArchitectureHandle.class::cast)
        .orElseGet(
            () ->
                process.agents().stream()
                    .filter(AgentHandle::isSupported)
                    .findFirst()
                    .orElseThrow()
                    .architecture());
  }

  void lift(long address) {
    uncover(address);
    traps.remove(address);
  }

  void liftAll() {
    List.copyOf(traps.keySet()).forEach(this::lift);
  }

  /** Puts the real instruction back until {@link #cover}, unless the code has been unloaded. */
  void uncover(long address) {
    Trap trap = traps.get(address);
    if (trap != null && holds(address, trap.instruction())) {
      writeRaw(address, trap.original());
    }
  }

  void cover(long address) {
    Trap trap = traps.get(address);
    if (trap != null && holds(address, trap.original())) {
      writeRaw(address, trap.instruction());
    }
  }

  void whileUncovered(Runnable action) {
    traps.keySet().forEach(this::uncover);
    try {
      action.run();
    } finally {
      traps.keySet().forEach(this::cover);
    }
  }

  /** The bytes that a trap at this address has replaced. */
  Optional<byte[]> originalAt(long address) {
    return Optional.ofNullable(traps.get(address)).map(Trap::original);
  }

  /** Whether the program, or a debugger before this one, has put a trap here. */
  boolean hasForeignTrap(long address, ArchitectureHandle architecture) {
    Trap trap = traps.get(address);
    return trap == null
        ? holds(address, architecture.breakpointInstruction())
        : Arrays.equals(trap.original(), trap.instruction());
  }

  boolean isBarrier(long address, WaveHandle wave) {
    return barriers.computeIfAbsent(
        address,
        _ -> {
          byte[] code = readRaw(address, Integer.BYTES);
          hideTraps(address, code);
          return code.length == Integer.BYTES
              && wave.agent().architecture().decode(code, 0, address).kind()
                  == InstructionKind.BARRIER;
        });
  }

  /** Turns bytes that were read from an address into what they would be without traps. */
  void hideTraps(long start, byte[] bytes) {
    within(start, bytes.length)
        .forEach((address, trap) -> overlay(trap.original(), address, bytes, start));
  }

  /** Keeps the traps in a range that has just been written, now over the new bytes. */
  void written(long start, byte[] bytes) {
    barriers.clear();
    within(start, bytes.length)
        .forEach(
            (address, trap) -> {
              overlay(bytes, start, trap.original(), address);
              writeRaw(address, trap.instruction());
            });
  }

  private Map<Long, Trap> within(long start, int length) {
    return start < 0 || start + length < 0
        ? Map.of()
        : traps.subMap(start - Integer.BYTES, false, start + length, false);
  }

  private static void overlay(byte[] from, long fromAddress, byte[] to, long toAddress) {
    long first = Math.max(fromAddress, toAddress);
    long end = Math.min(fromAddress + from.length, toAddress + to.length);
    if (first < end) {
      System.arraycopy(
          from, (int) (first - fromAddress), to, (int) (first - toAddress), (int) (end - first));
    }
  }

  private boolean holds(long address, byte[] bytes) {
    return Arrays.equals(readRaw(address, bytes.length), bytes);
  }

  private byte[] readRaw(long address, int length) {
    try {
      return process.read(null, 0, Address.global(address), length);
    } catch (DbgapiException e) {
      if (e.status() != Status.ERROR_MEMORY_ACCESS) {
        throw e;
      }
      return new byte[0];
    }
  }

  private void writeRaw(long address, byte[] bytes) {
    process.write(null, 0, Address.global(address), bytes);
  }
}
