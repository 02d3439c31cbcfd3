package org.lanescope.crash.ui;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.launch.EngineQuery;
import org.lanescope.launch.EngineSettings;
import org.lanescope.protocol.Engine;

/**
 * What an editor has loaded.
 *
 * @param summary the text to copy
 * @param session the one that holds the waves; null for a comparison
 */
record Findings(Page page, String summary, @Nullable ReportSession session) {
  /** Blocks. A refusal is thrown as a {@link LanescopeException}. */
  static Findings load(ReportInput input, IProgressMonitor monitor) throws CoreException {
    return switch (input) {
      case LogInput logs -> triage(ReportSession.open(logs, monitor), monitor);
      case SessionInput stop -> triage(ReportSession.borrow(stop), monitor);
      case ComparisonInput pair -> compare(pair, monitor);
    };
  }

  private static Findings triage(ReportSession session, IProgressMonitor monitor) {
    try {
      Engine.Triaged triaged = Answers.await(session.gpu().engine().triage(), monitor);
      return new Findings(ReportWriter.write(triaged.report()), triaged.summary(), session);
    } catch (LanescopeException | OperationCanceledException e) {
      session.close();
      throw e;
    }
  }

  private static Findings compare(ComparisonInput pair, IProgressMonitor monitor) {
    var request = new Engine.CompareRequest(pair.before().getPath(), pair.after().getPath());
    String summary =
        EngineQuery.ask(EngineSettings.saved(), engine -> engine.compare(request), monitor)
            .summary();
    var page = new Page();
    page.line().add(Page.Style.TITLE, "From " + pair.getName());
    for (String line : summary.lines().toList()) {
      if (line.startsWith(" ")) {
        page.card(1).add(Page.Style.PLAIN, line.strip());
      } else if (line.endsWith(":")) {
        page.heading(line.substring(0, line.length() - 1));
      } else if (!line.isEmpty()) {
        page.line().add(Page.Style.PLAIN, line);
      }
    }
    return new Findings(page, summary, null);
  }

  /** Ends a session that was opened for these findings. Does not wait. */
  void close() {
    if (session != null) {
      session.close();
    }
  }
}
