package org.lanescope.dbgapi.postmortem;

import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Architecture;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.corefile.CoreMemory;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.WaveRegisters;
import org.lanescope.dbgapi.binding.Library;

/** The state in a core. It never changes, so its lists are read once. */
sealed class CoreTarget implements Target, Disassembler.Provider permits AnnotatedCore {
  private final Library library;
  private final ProcessView view;
  private final CoreMemory memory;
  private final List<Agent> agents;
  private final List<Queue> queues;
  private final List<Dispatch> dispatches;
  private final List<Wave> waves;
  private final Map<WaveId, Wave> wavesById = new HashMap<>();
  private boolean closed;

  CoreTarget(Library library, ProcessView view, CoreMemory memory) {
    this(library, view, memory, UnaryOperator.identity());
  }

  CoreTarget(Library library, ProcessView view, CoreMemory memory, UnaryOperator<Wave> completion) {
    this.library = library;
    this.view = view;
    this.memory = memory;
    agents = view.agents();
    queues = view.queues();
    dispatches = view.dispatches();
    waves = view.waves().stream().map(completion).toList();
    waves.forEach(wave -> wavesById.put(wave.id(), wave));
  }

  @Override
  public List<Agent> agents() {
    return agents;
  }

  @Override
  public List<Queue> queues() {
    return queues;
  }

  @Override
  public List<Dispatch> dispatches() {
    return dispatches;
  }

  @Override
  public List<LoadedCodeObject> codeObjects() {
    return view.codeObjects();
  }

  @Override
  public List<Wave> waves() {
    return waves;
  }

  @Override
  public Optional<Wave> wave(WaveId id) {
    return Optional.ofNullable(wavesById.get(id));
  }

  @Override
  public List<Register> registers(WaveId wave) {
    return view.registersOf(wave).known().map(WaveRegisters::all).orElse(List.of());
  }

  @Override
  public Reading<Long> readScalar(WaveId wave, Register register) {
    return view.readScalar(wave, register);
  }

  @Override
  public Reading<int[]> readVector(WaveId wave, Register register) {
    return view.readVector(wave, register);
  }

  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    if (spaceOf(start) != AddressSpace.GLOBAL) {
      return view.readMemory(scope, start, length);
    }
    byte[] bytes = new byte[(int) memory.extent(start.offset(), length)];
    memory.read(start.offset(), MemorySegment.ofArray(bytes));
    return new MemoryBlock(
        start,
        bytes,
        bytes.length < length ? memory.describeMiss(start.offset() + bytes.length) : null);
  }

  /** Where an address leads. The library insists on these top bits for the apertures. */
  static AddressSpace spaceOf(Address address) {
    if (address.space() != AddressSpace.GENERIC) {
      return address.space();
    }
    return switch ((int) (address.offset() >>> 48)) {
      case 1 -> AddressSpace.LOCAL;
      case 2 -> AddressSpace.PRIVATE_LANE;
      default -> AddressSpace.GLOBAL;
    };
  }

  @Override
  public Optional<Disassembler> of(Architecture architecture, int waveSize) {
    return view.of(architecture, waveSize);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      try (library) {
        view.close();
      }
    }
  }
}
