package org.lanescope.simulator;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.corefile.Annotations;
import org.lanescope.corefile.CoreBuilder;
import org.lanescope.corefile.ProcessMemory;
import org.lanescope.corefile.Region;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.corefile.wave.WaveShape;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.wave.RegisterShape;

/** Saves the held simulator as the core that a GPU in its state would leave. */
record CoreDump(SimulatedTarget target, Scheduler scheduler, GlobalMemory memory)
    implements ProcessMemory {
  /** Well above the simulator's own addresses. */
  private static final long DRIVER_ADDRESSES = 0x7e00_0000_0000L;

  void write(Path file) {
    Agent agent =
        target.agents().stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new LanescopeException(
                        "The program has not used the GPU yet, so there is nothing to save."));
    List<List<Wave>> groups = workgroups();
    List<Wave> waves = groups.stream().flatMap(List::stream).toList();
    List<DispatchPacket> packets = scheduler.launch().map(this::packetOf).stream().toList();
    int privateBytes = packets.isEmpty() ? 0 : packets.getFirst().privateBytes();
    try (CoreBuilder builder = new CoreBuilder(DRIVER_ADDRESSES)) {
      List<CoreBuilder.BlankWave> blanks =
          builder.addQueue(
              builder.addAgent(WaveLayout.of(agent.architecture()).orElseThrow(), waves.size()),
              packets,
              groups.stream().map(group -> describe(group, packets.getFirst())).toList());
      for (int i = 0; i < waves.size(); i++) {
        saveRegisters(waves.get(i), blanks.get(i).saved());
        saveMemories(waves.get(i), blanks.get(i), privateBytes);
      }
      target.codeObjects().forEach(code -> builder.addCodeObject(code.image(), code.loadBias()));
      memory.mappings().forEach(mapping -> add(mapping, builder));
      builder.write(file, List.of(annotations(agent, waves, privateBytes).toNote()));
    }
  }

  private List<List<Wave>> workgroups() {
    return List.copyOf(
        target.waves().stream()
            .collect(
                Collectors.groupingBy(
                    wave -> position(wave).workgroup(), LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private DispatchPacket packetOf(Launch launch) {
    return DispatchPacket.read(bytesAt(launch.packetAddress(), DispatchPacket.BYTES).orElseThrow());
  }

  private CoreBuilder.Workgroup describe(List<Wave> group, DispatchPacket packet) {
    RegisterShape shape = resident(group.getFirst()).registers().shape();
    return new CoreBuilder.Workgroup(
        new WaveShape(shape.waveSize(), shape.vgprs(), shape.agprs(), packet.ldsBytes()),
        group.size());
  }

  /** These say what hardware would have put there. */
  private static boolean isTheDrivers(Register register, WaveLayout layout) {
    return register.kind() == Register.Kind.TTMP
        || (register.kind() == Register.Kind.FLAT_SCRATCH
            && layout.has(WaveLayout.Trait.ARCHITECTED_SCRATCH));
  }

  private void saveRegisters(Wave wave, SavedWave saved) {
    for (Register register : target.registers(wave.id())) {
      if (register.isVector()) {
        saved.setVector(register, target.readVector(wave.id(), register).require(register.name()));
      } else if (!isTheDrivers(register, saved.layout())) {
        saved.setScalar(register, target.readScalar(wave.id(), register).require(register.name()));
      }
    }
    saved.traps().place(0, position(wave).workgroup(), position(wave).waveInGroup());
    if (!wave.reasons().isEmpty()) {
      saved.traps().stop(wave.reasons());
    }
  }

  private void saveMemories(Wave wave, CoreBuilder.BlankWave blank, int privateBytes) {
    MemorySegment lds = blank.saved().lds();
    WaveLane anyLane = new WaveLane(wave.id(), 0);
    lds.copyFrom(
        MemorySegment.ofArray(
            target
                .readMemory(anyLane, new Address(AddressSpace.LOCAL, 0), (int) lds.byteSize())
                .bytes()));
    Memory scratch = resident(wave).registers().memories().at(AddressSpace.PRIVATE_LANE, 0);
    long next = 0;
    for (int address = 0; address < privateBytes; address += Integer.BYTES) {
      for (int lane = 0; lane < wave.size(); lane++) {
        blank.scratch().setAtIndex(JAVA_INT, next++, scratch.load(address, lane, Integer.BYTES));
      }
    }
  }

  private void add(Mapping mapping, CoreBuilder builder) {
    long address = mapping.allocation().address();
    Region region = new Region(address, memory.mappedFrom(address), this);
    if (mapping.use() == Mapping.Use.CODE) {
      builder.addCode(region);
    } else {
      builder.addMemory(region);
    }
  }

  private Annotations annotations(Agent agent, List<Wave> waves, int privateBytes) {
    return new Annotations(
        agent.name(),
        target.dispatches().stream().map(Dispatch::id).findFirst().orElse(new DispatchId(1)),
        privateBytes,
        waves.stream()
            .map(
                wave ->
                    new Annotations.OfWave(
                        wave.id(),
                        wave.state() == WaveState.AT_BARRIER,
                        wave.fault(),
                        target.returnAddresses(wave.id())))
            .toList(),
        target.allocations(),
        target.codeObjects().stream()
            .collect(Collectors.toMap(LoadedCodeObject::loadBias, LoadedCodeObject::origin)));
  }

  private ResidentWave resident(Wave wave) {
    return scheduler.wave(wave.id()).orElseThrow();
  }

  private static WavePosition position(Wave wave) {
    return wave.position().require("The wave's position");
  }

  @Override
  public long read(long address, MemorySegment into) {
    long count = Math.min(into.byteSize(), memory.mappedFrom(address));
    memory.read(address, into.asSlice(0, count));
    return count;
  }

  @Override
  public boolean isBlank(long address, long size) {
    return memory.isUnwritten(address, size);
  }
}
