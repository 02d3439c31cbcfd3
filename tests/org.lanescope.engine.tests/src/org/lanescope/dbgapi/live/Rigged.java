package org.lanescope.dbgapi.live;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Rocm;

/** A driver rig that serves this JVM while a test class runs. */
final class Rigged implements BeforeAllCallback, AfterAllCallback {
  private final String architecture;
  private final int gpus;
  private DriverRig rig;

  Rigged(String architecture, int gpus) {
    this.architecture = architecture;
    this.gpus = gpus;
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    rig = DriverRig.start(architecture, gpus);
    rig.serveThisProcess();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    rig.close();
  }

  String architecture() {
    return architecture;
  }

  Map<String, String> environment() {
    return rig.environment();
  }

  Program start(ProgramLaunch launch) {
    Map<String, String> environment = new HashMap<>(launch.environment());
    environment.putAll(rig.environment());
    return new LiveGpus(Rocm.dbgapi())
        .start(
            new ProgramLaunch(
                launch.command(), launch.directory(), environment, null, 0, launch.streams()),
            null);
  }

  Path build(Path source) {
    return Hip.of(source).arch(architecture).executable();
  }

  ConsoleDriver debug(Path source) {
    return new ConsoleDriver(build(source), architecture, this::start);
  }

  /** The place of a marked line, for a breakpoint. */
  static String at(Path source, String marker) {
    return source.getFileName() + ":" + Checkout.line(source, marker);
  }
}
