package org.lanescope.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;

/** The first journey on the target that this machine chooses. */
@ExtendWith(CleanWorkbench.class)
class JourneyTest {
  @Test
  void debugsTheExample() throws CoreException {
    try (Example example = Example.open()) {
      Journey.play(example, Files.exists(Path.of("/dev/kfd")) ? "GPU" : "simulator");
    }
  }
}
