package org.lanescope.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.FindingText;
import org.lanescope.core.CheckKind;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Finding;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.Simulating;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.DebuggerListener;

/** A run with checks. It never stops, and the debugger only finds the source of each finding. */
final class CheckedRun implements DebuggerListener {
  private static final int FOUND_BUGS = 1;

  private final ProgressLine progressLine = new ProgressLine();
  private final @Nullable Path file;
  private int status;

  /** Refuses a file that cannot be written, before anything has run. */
  CheckedRun(@Nullable Path file) {
    this.file = file;
    Path folder = file == null ? null : file.toAbsolutePath().getParent();
    if (file != null && (folder == null || !Files.isDirectory(folder) || Files.isDirectory(file))) {
      throw new LanescopeException(
          "Cannot write the findings to " + file + ". Name a file in a folder that exists.");
    }
  }

  /** The program's status; or 1 in place of success, if there are findings. */
  int run(Backend backend, ProgramLaunch launch, Set<CheckKind> kinds) {
    try (Debugger debugger = new Debugger(backend.disassemblers(), this)) {
      kinds.forEach(debugger.breakpoints()::check);
      ControlledTarget target = backend.starter().apply(launch).target();
      if (target instanceof Simulating simulator) {
        simulator.reportProgressTo(progressLine);
      }
      debugger.attach(target, false);
      try {
        debugger.begin();
        while (debugger.isAlive()) {
          debugger.advance();
        }
      } finally {
        save(debugger.checks().findings());
      }
      List<Finding> findings = debugger.checks().findings();
      if (findings.isEmpty()) {
        return status;
      }
      notice(FindingText.summary(findings));
      return status == 0 ? FOUND_BUGS : status;
    }
  }

  private void save(List<Finding> findings) {
    if (file == null) {
      return;
    }
    try {
      Files.writeString(
          file, DebugSession.newGson().toJson(FindingText.of(findings).fields()) + "\n");
    } catch (IOException e) {
      String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      throw new LanescopeException(
          "Cannot write the findings to %s: %s.".formatted(file, cause), e);
    }
  }

  @Override
  public void found(Finding finding) {
    progressLine.progressEnded();
    notice(finding.explanation());
  }

  @Override
  public void notice(String message) {
    System.err.println("lanescope: " + message);
  }

  @Override
  public void exited(ProgramExit exit) {
    Optional.ofNullable(exit.explanation()).ifPresent(this::notice);
    status = exit.status();
  }
}
