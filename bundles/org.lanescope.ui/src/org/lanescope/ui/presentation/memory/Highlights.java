package org.lanescope.ui.presentation.memory;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Finding;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.LdsAccess.Touch;
import org.lanescope.ui.presentation.grid.Cell;

/**
 * The bytes of a region that stand out at a stop.
 *
 * @param access what the focused wave is about to do in the region
 * @param finding one whose cell is in the region
 */
record Highlights(@Nullable LdsAccess access, @Nullable Finding finding) {
  static final Highlights NONE = new Highlights(null, null);

  /** The marks of some bytes, whose offset is that in their address space. */
  Set<Cell.Mark> marks(Span bytes) {
    Set<Cell.Mark> marks = EnumSet.noneOf(Cell.Mark.class);
    List<Touch> touches = touches(bytes);
    if (!touches.isEmpty()) {
      marks.add(conflicts(touches).isEmpty() ? Cell.Mark.TOUCHED : Cell.Mark.CONFLICT);
    }
    if (isFound(bytes)) {
      marks.add(Cell.Mark.FOUND);
    }
    return marks;
  }

  /** The lane that touches the bytes, a star for several, or nothing. */
  String lane(Span bytes) {
    List<Integer> lanes = touches(bytes).stream().map(Touch::lane).distinct().toList();
    return lanes.size() > 1 ? "*" : lanes.stream().findAny().map(String::valueOf).orElse("");
  }

  List<String> describe(Span bytes) {
    List<String> lines = new ArrayList<>();
    List<Touch> touches = touches(bytes);
    if (access != null && !touches.isEmpty()) {
      lines.add("next: " + access.kind().label() + " in " + LdsAccess.lanesOf(touches));
    }
    for (LdsAccess.Conflict conflict : conflicts(touches)) {
      lines.add(
          "%s-way conflict in bank %s: %s"
              .formatted(conflict.ways(), conflict.bank(), conflict.lanes()));
    }
    if (finding != null && isFound(bytes)) {
      lines.add(finding.headline());
    }
    return lines;
  }

  private List<Touch> touches(Span bytes) {
    if (access == null) {
      return List.of();
    }
    int width = access.bytes();
    return access.touches().stream()
        .filter(touch -> bytes.overlaps(new Span(touch.offset(), width)))
        .toList();
  }

  private List<LdsAccess.Conflict> conflicts(List<Touch> touches) {
    return access == null || touches.isEmpty()
        ? List.of()
        : access.conflicts().known().orElse(List.of()).stream()
            .filter(conflict -> touches.stream().anyMatch(conflict.touches()::contains))
            .toList();
  }

  private boolean isFound(Span bytes) {
    return finding != null
        && finding.cell() != null
        && bytes.overlaps(new Span(finding.cell().offset(), finding.bytes()));
  }
}
