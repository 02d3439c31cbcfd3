package org.lanescope.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.lanescope.ui.presentation.mask.MaskBoard;

/** Where the parts of a mask board lie at one width, measured from its top. */
final class MaskLayout {
  /** The lanes in one row of boxes. */
  static final int LANES_PER_ROW = 16;

  private static final int MAX_STRIP_PITCH = 10;
  private static final int ROWS_IN_A_VIEW = 20;

  private final MaskBoard board;
  private final int line;
  private final int margin;
  private final int width;
  private final int boxPitch;
  private final int rowPitch;
  private final List<Band> bands = new ArrayList<>();
  private final int historyTitleY;

  /** The row of one strip: all of it, and the picture in it. */
  record Band(MaskBoard.Strip strip, Rectangle row, Rectangle picture) {}

  /** A strip under the pointer, and the lane if the pointer is on one. */
  record Hit(MaskBoard.Strip strip, OptionalInt lane) {}

  /**
   * All sizes follow from {@code line}, the height of a line of text. In a low view the boxes are
   * flattened, so that the strips stay in sight.
   */
  MaskLayout(MaskBoard board, int width, int viewHeight, int line) {
    this.board = board;
    this.line = line;
    this.width = width;
    this.margin = line * 2 / 3;
    this.boxPitch =
        Math.clamp((width - 2 * margin + gap()) / LANES_PER_ROW, line * 2 / 3, line * 2);
    this.rowPitch = Math.min(boxPitch, Math.max(line, viewHeight / ROWS_IN_A_VIEW));
    historyTitleY = addBands(board.workgroup(), workgroupTitleY());
    addBands(board.history(), historyTitleY);
  }

  int margin() {
    return margin;
  }

  int width() {
    return width;
  }

  int headlineY() {
    return margin;
  }

  Rectangle box(int lane) {
    int top = headlineY() + line * 3 / 2;
    return new Rectangle(
        margin + lane % LANES_PER_ROW * boxPitch,
        top + lane / LANES_PER_ROW * rowPitch,
        boxPitch - gap(),
        rowPitch - gap());
  }

  /** The legend, or a remark in its place, so that nothing below it moves. */
  int legendY() {
    return box(board.wave().size() - 1).y + rowPitch + line / 4;
  }

  int workgroupTitleY() {
    return legendY() + line * 3 / 2;
  }

  int historyTitleY() {
    return historyTitleY;
  }

  List<Band> bands() {
    return bands;
  }

  int height() {
    Rectangle last = bands.getLast().row();
    return last.y + last.height + margin;
  }

  Optional<Hit> hit(Point point) {
    OptionalInt boxed =
        IntStream.range(0, board.wave().size())
            .filter(lane -> box(lane).contains(point))
            .findFirst();
    if (boxed.isPresent()) {
      return Optional.of(new Hit(board.present(), boxed));
    }
    return bands.stream()
        .filter(band -> band.row().contains(point))
        .findFirst()
        .map(band -> new Hit(band.strip(), laneAt(band, point.x)));
  }

  private static OptionalInt laneAt(Band band, int x) {
    Rectangle picture = band.picture();
    int size = band.strip().mask().size();
    int lane = Math.floorDiv(x - picture.x, picture.width / size);
    return lane >= 0 && lane < size ? OptionalInt.of(lane) : OptionalInt.empty();
  }

  /** Returns where the next title goes. */
  private int addBands(List<MaskBoard.Strip> strips, int titleY) {
    int size = board.wave().size();
    int countWidth = line * 3 / 2;
    int captionWidth = line * 5;
    int pitch =
        Math.clamp((width - 2 * margin - countWidth - captionWidth) / size, 1, MAX_STRIP_PITCH);
    int x = Math.min(width - margin - countWidth - pitch * size, margin + 2 * captionWidth);
    int height = line + line / 6;
    int y = titleY + line * 5 / 4;
    for (MaskBoard.Strip strip : strips) {
      bands.add(
          new Band(
              strip,
              new Rectangle(0, y, width, height),
              new Rectangle(x, y + height / 5, pitch * size, height - 2 * (height / 5))));
      y += height;
    }
    return y + line / 2;
  }

  private int gap() {
    return Math.max(2, line / 6);
  }
}
