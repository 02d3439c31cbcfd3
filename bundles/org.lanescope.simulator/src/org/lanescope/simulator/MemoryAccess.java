package org.lanescope.simulator;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.WaveLane;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Memories;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.wave.Wavefront;

/** Reads and writes the address spaces for the debugger, through the same memories as the waves. */
record MemoryAccess(GlobalMemory global, Scheduler scheduler) {
  MemoryBlock read(@Nullable WaveLane scope, Address start, int length) {
    return switch (locate(scope, start)) {
      case Reading.Unavailable<Place>(String reason) -> new MemoryBlock(start, new byte[0], reason);
      case Reading.Known<Place>(Place place) -> {
        byte[] bytes = new byte[place.reach(length)];
        place.read(bytes);
        yield new MemoryBlock(
            start, bytes, bytes.length < length ? place.shortfall(bytes.length) : null);
      }
    };
  }

  void write(@Nullable WaveLane scope, Address start, byte[] bytes) {
    Place place = locate(scope, start).require("The memory at " + start);
    int reach = place.reach(bytes.length);
    if (reach < bytes.length) {
      throw new LanescopeException(
          "Cannot write to %s: %s.".formatted(start, place.shortfall(reach)));
    }
    place.write(bytes);
  }

  private Reading<Place> locate(@Nullable WaveLane scope, Address start) {
    long offset = Memories.offset(start.space(), start.offset());
    boolean outsideApertures = start.space() == AddressSpace.GENERIC && offset == start.offset();
    if (start.space() == AddressSpace.GLOBAL || outsideApertures) {
      return Reading.of(new Place(global, offset, 0));
    }
    if (scope == null) {
      return Reading.unavailable("a %s address needs a wave".formatted(start.space().label()));
    }
    Wavefront wave = scheduler.wave(scope.wave()).map(ResidentWave::registers).orElse(null);
    if (wave == null) {
      return Reading.unavailable(SimulatedState.notResident(scope.wave()));
    }
    if (scope.lane() < 0 || scope.lane() >= wave.size()) {
      return Reading.unavailable("the wave has no lane " + scope.lane());
    }
    return Reading.of(
        new Place(wave.memories().at(start.space(), start.offset()), offset, scope.lane()));
  }

  private record Place(Memory memory, long offset, int lane) {
    /** How many of the bytes from here on exist. */
    int reach(int wanted) {
      if (memory instanceof GlobalMemory global) {
        return (int) Math.max(0, Math.min(wanted, global.mappedFrom(offset)));
      }
      int reach = 0;
      while (reach < wanted && memory.holds(offset + reach, 1)) {
        reach++;
      }
      return reach;
    }

    String shortfall(int reach) {
      return "there is no memory at " + memory.describeMiss(offset + reach);
    }

    void read(byte[] into) {
      if (memory instanceof GlobalMemory global) {
        global.read(offset, MemorySegment.ofArray(into));
        return;
      }
      for (int i = 0; i < into.length; i++) {
        into[i] = (byte) memory.load(offset + i, lane, 1);
      }
    }

    void write(byte[] from) {
      for (int i = 0; i < from.length; i++) {
        memory.store(offset + i, lane, 1, from[i]);
      }
    }
  }
}
