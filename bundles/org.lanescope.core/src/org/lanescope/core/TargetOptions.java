package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * Which target to use, and how to set up a real GPU. The simulator is always precise.
 *
 * @param library ROCdbgapi or a ROCm folder, where the engine runs; null to search
 * @param preciseMemory stop at the very instruction that faults in memory, at a cost in speed
 * @param preciseAlu the same for arithmetic exceptions
 */
public record TargetOptions(
    TargetChoice choice, @Nullable String library, boolean preciseMemory, boolean preciseAlu) {
  public static TargetOptions of(TargetChoice choice) {
    return new TargetOptions(choice, null, false, false);
  }
}
