package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * One thing that debugging on a real GPU needs, and whether this machine has it.
 *
 * @param subject such as "ROCdbgapi"
 * @param finding whole sentences
 * @param cure whole sentences, or null if nothing needs doing
 */
public record SetupCheck(String subject, Status status, String finding, @Nullable String cure) {
  /** How a check came out. */
  public enum Status {
    OK,
    /** Something is limited or absent, but launching works, if only on the simulator. */
    WARNING,
    /** The machine has a GPU that cannot be debugged. */
    PROBLEM
  }
}
