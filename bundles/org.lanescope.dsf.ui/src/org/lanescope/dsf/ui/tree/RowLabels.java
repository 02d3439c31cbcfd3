package org.lanescope.dsf.ui.tree;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lanescope.core.Agent;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Focus;
import org.lanescope.core.Frame;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Wave;
import org.lanescope.dsf.FullNames;
import org.lanescope.dsf.SessionSnapshot;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WaveRow;

/** The words of the Debug view. */
final class RowLabels {
  private static final String NO_WAVE = "; no wave is resident";

  private RowLabels() {}

  static String gpu(Agent agent) {
    return "GPU " + agent.id() + ": " + agent.name();
  }

  static String state(SessionSnapshot snapshot, boolean readOnly) {
    EngineEvents.Stopped stopped = snapshot.stop();
    if (snapshot.isStopped() && stopped != null) {
      String reason = stopped.stop().description();
      String state =
          readOnly
              ? "Read-only: " + reason
              : ("Suspended: " + reason).replaceFirst("^Suspended: suspended", "Suspended");
      return " ("
          + state
          + (stopped.stop().othersRun() ? "; other waves run on" : "")
          + (snapshot.focused() == null && !reason.contains(NO_WAVE) ? NO_WAVE : "")
          + ")";
    }
    return switch (snapshot.state()) {
      case STARTING -> readOnly ? " (Opening)" : " (Starting)";
      case STEPPING -> " (Stepping)";
      default -> " (Running)";
    };
  }

  static String dispatch(Overview.DispatchSummary summary, boolean filtered) {
    Dispatch dispatch = summary.dispatch();
    return "Dispatch %s: %s%s%s, %s"
        .formatted(
            dispatch.id(),
            FullNames.of(summary.kernel()),
            dispatch.workgroups().isKnown()
                ? "<<<%s, %s>>>"
                    .formatted(size(dispatch.workgroups()), size(dispatch.workgroupSize()))
                : "",
            launchSites(summary.launchedAt()),
            waves(summary, filtered));
  }

  private static String waves(Overview.DispatchSummary summary, boolean filtered) {
    String resident = count(summary.waveCount(), "resident wave");
    return filtered
        ? String.format(Locale.ROOT, "filtered to %,d of %s", summary.matching(), resident)
        : resident;
  }

  static String filter(Overview overview) {
    return "Filter: "
        + overview.arrangement().filter()
        + (overview.remark() == null ? "" : ". " + overview.remark());
  }

  private static String launchSites(List<CodeLocation> sites) {
    return sites.isEmpty()
        ? ""
        : sites.stream()
            .map(site -> Objects.toString(site.line(), site.toString()))
            .distinct()
            .collect(Collectors.joining(" or ", " launched at ", ""));
  }

  /** After its workgroup, the focused wave shows its lane, and any other its line. */
  static String wave(WaveRow row, Optional<Focus> focus, boolean pinned) {
    Wave wave = row.wave();
    return "Wave "
        + wave.id()
        + wave.position().known().map(at -> " " + at.workgroup()).orElse("")
        + focus.map(at -> ", lane " + at.lane()).orElseGet(() -> " at " + shortPlace(row))
        + " ("
        + wave.stateLabel()
        + (pinned ? "), pinned" : ")");
  }

  private static String shortPlace(WaveRow row) {
    return Optional.ofNullable(row.location())
        .map(CodeLocation::line)
        .map(SourceLine::toString)
        .orElseGet(() -> FullNames.of(row.locationLabel()));
  }

  static String group(RowId.OfGroup group, int waves, boolean besideFocus) {
    return "%s in %s (%s)"
        .formatted(
            count(waves, besideFocus ? "more wave" : "wave"),
            FullNames.of(group.place()),
            group.state());
  }

  static String call(Overview.Call call) {
    return count(call.count(), "wave")
        + ": "
        + FullNames.of(call.place())
        + (call.state() == null ? "" : " (" + call.state() + ")");
  }

  static String rest(int waves) {
    return count(waves, "wave") + " elsewhere";
  }

  static String frame(Frame frame) {
    CodeLocation location = frame.location();
    String address = location.line() == null ? "" : " 0x" + Long.toHexString(location.address());
    return FullNames.of(location.toString()) + (frame.inlined() ? " (inlined)" : address);
  }

  private static String size(Dim3 size) {
    return size.y() == 1 && size.z() == 1 ? Integer.toString(size.x()) : size.toString();
  }

  private static String count(int number, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
  }
}
