package org.lanescope.simulator.host;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Device;

/**
 * The GPUs that a process sees, and which of them each of its threads has chosen. One simulated
 * device does the work of them all.
 */
final class Devices {
  private static final String COUNT_VARIABLE = "LANESCOPE_GPUS";
  private static final int MAX_COUNT = 16;

  private final Connection connection;
  private final Supplier<Device> device;
  private final Map<Long, Integer> chosen = new HashMap<>();
  private int count;

  Devices(Connection connection, Supplier<Device> device) {
    this.connection = connection;
    this.device = device;
  }

  Device device() {
    return device.get();
  }

  int count() {
    if (count == 0) {
      count = connection.environment(COUNT_VARIABLE).map(Devices::parseCount).orElse(1);
    }
    return count;
  }

  /** The GPU of the thread that makes the call. */
  int current(Call call) {
    return chosen.getOrDefault(call.thread(), 0);
  }

  void choose(Call call, int ordinal) {
    chosen.put(call.thread(), checked(ordinal));
  }

  /** An argument that must be the number of a GPU. */
  int ordinal(Call call, int index) {
    return checked(call.integer(index));
  }

  private int checked(int ordinal) {
    if (ordinal < 0 || ordinal >= count()) {
      throw HipError.INVALID_DEVICE.because(
          "There is no GPU %d: the simulator has %d, numbered from 0. Set %s for more."
              .formatted(ordinal, count(), COUNT_VARIABLE));
    }
    return ordinal;
  }

  private static int parseCount(String text) {
    int wanted = text.matches("\\d{1,2}") ? Integer.parseInt(text) : 0;
    if (wanted < 1 || wanted > MAX_COUNT) {
      throw new LanescopeException(
          "%s is \"%s\". Set it to a number of GPUs from 1 to %d."
              .formatted(COUNT_VARIABLE, text, MAX_COUNT));
    }
    return wanted;
  }
}
