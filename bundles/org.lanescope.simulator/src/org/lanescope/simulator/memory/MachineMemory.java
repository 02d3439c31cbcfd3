package org.lanescope.simulator.memory;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import org.lanescope.simulator.device.DeviceException;

/** Keeps the simulated GPU's memory within that of the machine, or of its container. */
final class MachineMemory {
  /** Below this the machine is not asked, as that costs start-up time. */
  private static final long SURELY_THERE = 512L << 20;

  private MachineMemory() {}

  /** Refuses more memory to a GPU that uses three quarters of the machine's. */
  static void requireRoom(long usedBytes) {
    if (usedBytes > SURELY_THERE && usedBytes > totalBytes() / 4 * 3) {
      throw new DeviceException(
          DeviceException.Kind.OUT_OF_MEMORY,
          ("The program uses %d MiB of GPU memory, which is all that this machine has room for."
                  + " Use a smaller input.")
              .formatted(usedBytes >> 20));
    }
  }

  private static long totalBytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }
}
