package org.lanescope.launch;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.remote.EnginePackage;
import org.osgi.framework.FrameworkUtil;

/** This installation's engine as an archive, which is made when a machine first asks for it. */
record PackedEngine(EnginePackage contents, String version) {
  private static @Nullable PackedEngine current;

  static synchronized PackedEngine current() {
    if (current == null) {
      try {
        var contents =
            new EnginePackage(
                EngineClassPath.entries(), EnginePackage.runningJdk().orElse(null), List.of());
        current = new PackedEngine(contents, contents.version());
      } catch (IOException e) {
        throw new LanescopeException("The debug engine cannot be read: " + e.getMessage(), e);
      }
    }
    return current;
  }

  synchronized Path archive() throws IOException {
    Path state = Platform.getStateLocation(FrameworkUtil.getBundle(PackedEngine.class)).toPath();
    Path archive = state.resolve("engine-" + version + ".tar.gz");
    if (!Files.exists(archive)) {
      try (DirectoryStream<Path> older = Files.newDirectoryStream(state, "engine-*.tar.gz")) {
        for (Path file : older) {
          Files.delete(file);
        }
      }
      contents.writeTo(archive);
    }
    return archive;
  }
}
