package org.lanescope.console;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Finding;
import org.lanescope.core.Wording;

/** Tells of findings, as text and as fields. */
public final class FindingText {
  private FindingText() {}

  /** Each with its count. The fields are those of the file that {@code --findings} names. */
  public static Reply of(List<Finding> findings) {
    String text =
        findings.stream()
            .map(
                finding ->
                    "%d. %s\n  %s".formatted(finding.id(), finding.explanation(), times(finding)))
            .collect(Collectors.joining("\n"));
    return new Fields()
        .with("findings", findings.stream().map(FindingText::fields).toList())
        .reply(findings.isEmpty() ? "The checks have found nothing." : text);
  }

  /** A line for each, such as "race at sum.hip:12, seen 3 times". */
  public static String summary(List<Finding> findings) {
    return findings.stream()
        .map(
            finding ->
                "\n  %s in %s, %s"
                    .formatted(finding.kind().label(), finding.act().location(), times(finding)))
        .collect(Collectors.joining("", Wording.count(findings.size(), "finding") + ":", ""));
  }

  private static String times(Finding finding) {
    return finding.count() == 1 ? "seen once" : "seen " + finding.count() + " times";
  }

  static Map<String, @Nullable Object> fields(Finding finding) {
    Finding.Act earlier = finding.earlier();
    Address cell = finding.cell();
    return with(
            new Fields().with("id", finding.id()).with("kind", finding.kind().label()),
            finding.act())
        .with("earlier", earlier == null ? null : with(new Fields(), earlier).toMap())
        .with("address", cell == null ? null : cell.toString())
        .with("bytes", cell == null ? null : finding.bytes())
        .with("count", finding.count())
        .with("explanation", finding.explanation())
        .toMap();
  }

  private static Fields with(Fields fields, Finding.Act act) {
    return fields
        .withLocation(act.location())
        .with("workgroup", Fields.triple(act.workgroup()))
        .with("workItem", Fields.triple(act.workItem()))
        .with("wave", act.wave().value())
        .with("lane", act.lane())
        .with("pc", Fields.hex(act.location().address()))
        .with("action", act.verb());
  }
}
