package org.lanescope.console;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.report.ComparisonText;
import org.lanescope.core.Comparison;
import org.lanescope.core.Dim3;
import org.lanescope.core.Register;

/** A comparison as the command line answers with it. */
public final class ComparisonReply {
  private ComparisonReply() {}

  public static Reply of(Comparison comparison) {
    return new Fields()
        .with(
            "changed",
            comparison.changed().stream()
                .map(
                    change ->
                        new Fields()
                            .with("before", wave(change.before()))
                            .with("after", wave(change.after()))
                            .with("moved", change.moved())
                            .with(
                                "registers",
                                change.registers().stream().map(Register::name).toList())
                            .toMap())
                .toList())
        .with("unchanged", comparison.unchanged())
        .with("ended", waves(comparison.ended()))
        .with("started", waves(comparison.started()))
        .with(
            "lds",
            comparison.lds().stream()
                .map(
                    change ->
                        new Fields()
                            .with("wave", wave(change.wave()))
                            .with(
                                "addresses",
                                change.cells().stream().map(offset -> Fields.hex(offset)).toList())
                            .toMap())
                .toList())
        .with(
            "barriers",
            comparison.barriers().stream()
                .map(
                    gap ->
                        new Fields()
                            .with("waiting", waves(gap.waiting()))
                            .with("missing", waves(gap.missing()))
                            .toMap())
                .toList())
        .reply(ComparisonText.of(comparison));
  }

  private static List<Map<String, @Nullable Object>> waves(List<Comparison.WaveName> waves) {
    return waves.stream().map(ComparisonReply::wave).toList();
  }

  private static Map<String, @Nullable Object> wave(Comparison.WaveName wave) {
    Dim3 workgroup = wave.workgroup();
    return new Fields()
        .with("rank", wave.rank())
        .with("id", wave.id().value())
        .with("workgroup", workgroup == null ? null : Fields.triple(workgroup))
        .withLocation(wave.location())
        .toMap();
  }
}
