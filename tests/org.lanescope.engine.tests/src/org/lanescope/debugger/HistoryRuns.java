package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.AllocationTracking;
import org.lanescope.core.CallTracking;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WaveState;

/** Runs the kernels of {@code history.hip}, and takes down all that can be read of a target. */
final class HistoryRuns {
  static final String SOURCE = "history.hip";

  private HistoryRuns() {}

  static int line(String marker) {
    return ConsoleDriver.line(SOURCE, marker);
  }

  static String place(String marker) {
    return SOURCE + ":" + line(marker);
  }

  static ConsoleDriver start(String architecture, int level) {
    return new ConsoleDriver(
        ConsoleDriver.fixture(SOURCE).optimize(level).executable(), architecture);
  }

  /** Unoptimised, on gfx90a. */
  static ConsoleDriver stoppedAt(String marker, String arguments) {
    return runTo(start("gfx90a", 0), marker, arguments);
  }

  static ConsoleDriver runTo(ConsoleDriver gpu, String marker, String arguments) {
    gpu.text("tbreak " + place(marker));
    assertThat(gpu.lineAfter("run " + arguments)).isEqualTo(line(marker));
    return gpu;
  }

  /** The address of an element of the program's buffer, whose pointer may be optimised out. */
  static long cell(ConsoleDriver gpu, int index) {
    List<Allocation> all = ((AllocationTracking) gpu.debugger().inspector().target()).allocations();
    return all.getLast().address() + (long) index * Integer.BYTES;
  }

  /** Such as "STEP at 12 in 1:0". */
  static String brief(JsonObject stop) {
    return "%s at %s in %s:%s"
        .formatted(
            stop.get("reason").getAsString(), stop.get("line"), stop.get("wave"), stop.get("lane"));
  }

  static String brief(String reason, String marker, int wave, int lane) {
    return "%s at %d in %d:%d".formatted(reason, line(marker), wave, lane);
  }

  /** A checksum of each wave's registers and memories, and of each buffer. */
  static Map<String, Long> stateOf(ConsoleDriver gpu) {
    Target target = gpu.debugger().inspector().target();
    Map<String, Long> state = new TreeMap<>();
    for (Wave wave : target.waves()) {
      String name = "wave " + wave.id();
      WaveLane first = new WaveLane(wave.id(), 0);
      state.put(name + " registers", registersOf(target, wave.id()));
      state.put(name + " at a barrier", wave.state() == WaveState.AT_BARRIER ? 1L : 0L);
      state.put(name + " LDS", sumOf(target, first, new Address(AddressSpace.LOCAL, 0), 1 << 16));
      long stacks = 0;
      for (int lane = 0; lane < wave.size(); lane++) {
        Address base = new Address(AddressSpace.PRIVATE_LANE, 0);
        stacks = stacks * 31 + sumOf(target, new WaveLane(wave.id(), lane), base, 768);
      }
      state.put(name + " private memory", stacks);
    }
    for (Allocation buffer : ((AllocationTracking) target).allocations()) {
      state.put(
          "buffer at " + buffer.address(),
          sumOf(target, null, Address.global(buffer.address()), (int) buffer.size()));
    }
    return state;
  }

  private static long registersOf(Target target, WaveId wave) {
    long sum = ((CallTracking) target).returnAddresses(wave).hashCode();
    for (Register register : target.registers(wave)) {
      sum *= 31;
      sum +=
          register.isVector()
              ? Arrays.hashCode(target.readVector(wave, register).require("A register"))
              : target.readScalar(wave, register).require("A register");
    }
    return sum;
  }

  private static long sumOf(Target target, WaveLane scope, Address start, int length) {
    CRC32 sum = new CRC32();
    sum.update(target.readMemory(scope, start, length).bytes());
    return sum.getValue();
  }
}
