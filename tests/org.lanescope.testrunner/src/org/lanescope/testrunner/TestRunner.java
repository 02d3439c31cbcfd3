package org.lanescope.testrunner;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.testing.TestableObject;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Runs tests off the UI thread once the workbench is up, then closes it.
 *
 * <p>The system property {@code lanescope.tests} lists them as {@code BUNDLE/CLASS[#METHOD]} with
 * commas between, and {@code lanescope.tests.report} names the file that receives the counts.
 */
public final class TestRunner implements IStartup {
  private static final int STACK_TRACE_LINES = 40;

  @Override
  public void earlyStartup() {
    String tests = System.getProperty("lanescope.tests");
    if (tests != null) {
      // Other bundles' start-up code waits for this method to return.
      Thread.ofPlatform().name("Tests").start(() -> runAndClose(tests));
    }
  }

  private static void runAndClose(String tests) {
    TestableObject workbench = PlatformUI.getTestableObject();
    workbench.testingStarting();
    try {
      report(run(select(tests)));
    } catch (ClassNotFoundException | IOException | RuntimeException | LinkageError e) {
      ILog.get().error("Cannot run " + tests, e);
    } finally {
      workbench.testingFinished();
    }
  }

  private static List<DiscoverySelector> select(String tests) throws ClassNotFoundException {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (String test : tests.split(",")) {
      String[] parts = test.split("[/#]");
      Bundle bundle = Platform.getBundle(parts[0]);
      if (bundle == null) {
        throw new ClassNotFoundException("Bundle " + parts[0] + " is missing or does not resolve");
      }
      Class<?> type = bundle.loadClass(parts[1]);
      Thread.currentThread()
          .setContextClassLoader(bundle.adapt(BundleWiring.class).getClassLoader());
      selectors.add(
          parts.length > 2
              ? DiscoverySelectors.selectMethod(type, method(type, parts[2]))
              : DiscoverySelectors.selectClass(type));
    }
    return selectors;
  }

  /** By its name alone, JUnit would find only a method without parameters. */
  private static Method method(Class<?> type, String name) {
    return Stream.of(type.getDeclaredMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(type.getName() + " has no " + name));
  }

  private static TestExecutionSummary run(List<DiscoverySelector> selectors) {
    // JUnit finds its engines with ServiceLoader, which does not see across bundles.
    LauncherConfig config =
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build();
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create(config)
        .execute(LauncherDiscoveryRequestBuilder.request().selectors(selectors).build(), listener);
    return listener.getSummary();
  }

  /** Prints the failures, and writes the counts as the root element of a Surefire report. */
  private static void report(TestExecutionSummary summary) throws IOException {
    summary.printFailuresTo(new PrintWriter(System.out, true), STACK_TRACE_LINES);
    long failed = summary.getTotalFailureCount();
    long skipped = summary.getTestsSkippedCount() + summary.getTestsAbortedCount();
    long all = summary.getTestsSucceededCount() + failed + skipped;
    Files.writeString(
        Path.of(System.getProperty("lanescope.tests.report")),
        "<testsuite tests=\"%d\" errors=\"0\" skipped=\"%d\" failures=\"%d\"/>%n"
            .formatted(all, skipped, failed));
  }
}
