package org.lanescope.console.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.core.CrashReport;
import org.lanescope.core.FoldedFault;
import org.lanescope.core.NameFolding;
import org.lanescope.core.Wording;

/** One page that holds the whole report and loads nothing. All of a log's text is escaped. */
public final class HtmlReport {
  private static final int MAX_ITEMS = 500;
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width">
      <title>GPU crash report</title>
      <style>
      :root { color-scheme: light dark; }
      body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
      section { border-left: 4px solid #8888; padding: 0.1rem 1rem; margin: 1rem 0; background: #8881; }
      section.faulted { border-color: #d33; }
      h3 { font-size: 1rem; margin: 0.6rem 0; }
      pre { padding: 0.6rem; background: #8882; white-space: pre-wrap; }
      </style>
      </head>
      <body>
      """;

  private final StringBuilder page = new StringBuilder(HEAD);

  private HtmlReport() {}

  public static String of(CrashReport report) {
    HtmlReport html = new HtmlReport();
    html.element("h1", "GPU crash report");
    html.element("p", Wording.headline(report));
    html.list(
        "Faults",
        FoldedFault.of(report).stream()
            .map(
                folded ->
                    String.join(
                        "; ",
                        Stream.concat(
                                Stream.of(Wording.fault(folded)), folded.fault().details().stream())
                            .toList()))
            .toList());
    html.list("What this shows", report.findings());
    html.list("Warnings", report.warnings());
    if (!report.groups().isEmpty()) {
      html.element("h2", "Waves");
      Wording.byInterest(report.groups()).stream().limit(MAX_ITEMS).forEach(html::group);
      html.rest(report.groups().size());
    }
    if (!report.nextRun().isEmpty()) {
      html.element("h2", "For the next run");
      html.element(
          "pre", report.nextRun().stream().map(Wording::export).collect(Collectors.joining("\n")));
    }
    return html.page.append("</body>\n</html>").toString();
  }

  private void group(CrashReport.Group group) {
    page.append(group.hasFaulted() ? "<section class=\"faulted\">\n" : "<section>\n");
    element("h3", Wording.group(group));
    String kernel = group.kernel();
    if (kernel != null && !NameFolding.fold(kernel).equals(kernel)) {
      page.append("<details><summary>Whole name</summary>");
      element("code", kernel);
      page.append("</details>\n");
    }
    element("p", "At " + Wording.place(group));
    Optional.ofNullable(group.instruction())
        .ifPresent(instruction -> element("pre", "=> " + instruction));
    for (CrashReport.Suspect suspect : group.suspects()) {
      page.append(
          suspect.lanes().isEmpty() ? "<p>Also possible: " : "<p><strong>Suspect:</strong> ");
      element("code", Wording.suspect(suspect));
      page.append("</p>\n");
      items(Wording.lanes(suspect).stream().map(lanes -> "Bad address in " + lanes).toList());
    }
    page.append("</section>\n");
  }

  private void list(String title, List<String> items) {
    if (!items.isEmpty()) {
      element("h2", title);
      items(items);
    }
  }

  private void items(List<String> items) {
    if (!items.isEmpty()) {
      page.append("<ul>\n");
      items.stream().limit(MAX_ITEMS).forEach(item -> element("li", item));
      page.append("</ul>\n");
      rest(items.size());
    }
  }

  private void rest(int all) {
    if (all > MAX_ITEMS) {
      element("p", (all - MAX_ITEMS) + " more are in the report as JSON.");
    }
  }

  private void element(String tag, String text) {
    String escaped =
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
    page.append('<').append(tag).append('>').append(escaped).append("</").append(tag).append(">\n");
  }
}
