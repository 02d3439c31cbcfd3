package org.lanescope.launch;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.lanescope.core.LanescopeException;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;

/** Finds the engine's bundles on disk by following their wiring, without loading any of them. */
final class EngineClassPath {
  private static final String ENGINE = "org.lanescope.cli";

  private EngineClassPath() {}

  /** Jars come first, because the JVM archives no class that it finds after a folder. */
  static List<Path> entries() throws IOException {

    Set<Bundle> bundles = new TreeSet<>(Comparator.comparing(Bundle::getSymbolicName));
    collect(engine(), bundles);
    Properties outputFolders = outputFolders();
    List<Path> entries = new ArrayList<>();
    for (Bundle bundle : bundles) {
      entries.addAll(entriesOf(bundle, outputFolders));
    }
    entries.sort(Comparator.comparing(Files::isDirectory));
    return entries;
  }

  /** Whether the engine's classes are in jars, as they are everywhere but in development. */
  static boolean isPackaged() {
    return FileLocator.getBundleFileLocation(engine()).filter(File::isFile).isPresent();
  }

  private static Bundle engine() {
    Bundle engine = Platform.getBundle(ENGINE);
    if (engine == null) {
      throw new LanescopeException(
          "The debug engine (" + ENGINE + ") is missing or incomplete. Install Lanescope again.");
    }
    return engine;
  }

  private static void collect(Bundle bundle, Set<Bundle> found) {
    if (bundle.getBundleId() == Constants.SYSTEM_BUNDLE_ID || !found.add(bundle)) {
      return;
    }
    BundleWiring wiring = bundle.adapt(BundleWiring.class);
    for (String kind : List.of(BundleRevision.BUNDLE_NAMESPACE, BundleRevision.PACKAGE_NAMESPACE)) {
      wiring.getRequiredWires(kind).forEach(wire -> collect(wire.getProvider().getBundle(), found));
    }
    wiring
        .getProvidedWires(BundleRevision.HOST_NAMESPACE)
        .forEach(wire -> found.add(wire.getRequirer().getBundle()));
  }

  private static List<Path> entriesOf(Bundle bundle, Properties outputFolders) throws IOException {
    Path root =
        FileLocator.getBundleFileLocation(bundle)
            .orElseThrow(() -> new IOException(bundle.getSymbolicName() + " is not on disk"))
            .toPath();
    if (!Files.isDirectory(root)) {
      return List.of(root);
    }
    String folders =
        outputFolders.getProperty(bundle.getSymbolicName(), outputFolders.getProperty("*", ""));
    return Stream.concat(Arrays.stream(folders.split(",")), Stream.of(""))
        .map(folder -> root.resolve(folder.strip()))
        .filter(Files::exists)
        .distinct()
        .toList();
  }

  /** In development, {@code osgi.dev} lists the class folders, or names a file that does. */
  private static Properties outputFolders() throws IOException {
    var folders = new Properties();
    String setting = System.getProperty("osgi.dev", "");
    if (setting.startsWith("file:")) {
      // Tycho encodes the spaces in this URL, and PDE does not.
      try (InputStream file = URI.create(setting.replace(" ", "%20")).toURL().openStream()) {
        folders.load(file);
      }
    } else {
      folders.setProperty("*", setting);
    }
    return folders;
  }
}
