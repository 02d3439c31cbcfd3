package org.lanescope.launch.ui;

import static org.lanescope.launch.LaunchAttributes.ARCHITECTURE;
import static org.lanescope.launch.LaunchAttributes.RESIDENT_WAVES;
import static org.lanescope.launch.LaunchAttributes.STOP_ON_KERNEL_ENTRY;
import static org.lanescope.launch.LaunchAttributes.STOP_ON_KERNEL_ENTRY_DEFAULT;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.lanescope.core.Architecture;
import org.lanescope.core.SimulatedGpus;

/**
 * What the GPU tab holds, valid or not.
 *
 * @param architecture empty for automatic
 * @param residentWaves as typed; empty for the default
 */
record GpuSettings(String architecture, boolean stopOnKernelEntry, String residentWaves) {
  static final List<String> ARCHITECTURES =
      SimulatedGpus.ARCHITECTURES.stream().map(Architecture::name).toList();
  static final GpuSettings DEFAULTS = new GpuSettings("", STOP_ON_KERNEL_ENTRY_DEFAULT, "");

  static GpuSettings of(ILaunchConfiguration configuration) throws CoreException {
    int waves = configuration.getAttribute(RESIDENT_WAVES, 0);
    return new GpuSettings(
        configuration.getAttribute(ARCHITECTURE, ""),
        configuration.getAttribute(STOP_ON_KERNEL_ENTRY, STOP_ON_KERNEL_ENTRY_DEFAULT),
        waves == 0 ? "" : Integer.toString(waves));
  }

  /** Leaves defaults out, so that looking at the tab does not change a configuration. */
  void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(ARCHITECTURE, architecture.isEmpty() ? null : architecture);
    if (stopOnKernelEntry == STOP_ON_KERNEL_ENTRY_DEFAULT) {
      configuration.removeAttribute(STOP_ON_KERNEL_ENTRY);
    } else {
      configuration.setAttribute(STOP_ON_KERNEL_ENTRY, stopOnKernelEntry);
    }
    if (residentWaves.isEmpty()) {
      configuration.removeAttribute(RESIDENT_WAVES);
    }
    waveCount().ifPresent(count -> configuration.setAttribute(RESIDENT_WAVES, count));
  }

  Optional<String> problem() {
    if (!architecture.isEmpty() && !ARCHITECTURES.contains(architecture)) {
      return Optional.of(
          "The simulator cannot run %s. Choose Automatic, %s."
              .formatted(architecture, String.join(" or ", ARCHITECTURES)));
    }
    if (!residentWaves.isEmpty() && waveCount().isEmpty()) {
      return Optional.of(
          "Resident waves must be a number from 1 to %d, or empty for the default."
              .formatted(SimulatedGpus.MAX_RESIDENT_WAVES));
    }
    return Optional.empty();
  }

  private OptionalInt waveCount() {
    int count = residentWaves.matches("\\d{1,9}") ? Integer.parseInt(residentWaves) : 0;
    return count >= 1 && count <= SimulatedGpus.MAX_RESIDENT_WAVES
        ? OptionalInt.of(count)
        : OptionalInt.empty();
  }
}
