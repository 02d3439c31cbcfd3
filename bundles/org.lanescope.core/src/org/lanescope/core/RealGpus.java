package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The GPUs of this machine. A library is ROCdbgapi or a ROCm folder, or null to search for one. The
 * platform thread that starts or attaches to a program is the only one that may use its target.
 */
public interface RealGpus {
  /** Whether there is a GPU, even one that cannot be used. */
  boolean arePresent();

  /** Starts a program, held, or throws {@link LanescopeException} with the cure. */
  Program start(ProgramLaunch launch, @Nullable String library);

  /** Takes hold of a process, or throws likewise and leaves it running. */
  Program attach(long pid, @Nullable String library);

  /** The user's processes: those that use a GPU first, then the newest. */
  List<CandidateProcess> processes();

  List<SetupCheck> check(@Nullable String library);
}
