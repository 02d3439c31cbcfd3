package org.lanescope.workbench.harness;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Tree;

/** The hover of the active editor, raised by the real pointer. */
public record Hover(Shell shell) {
  private static final String BUTTON = "Add to &Lanes View";
  private static final Duration REST = Duration.ofSeconds(3);

  /** Rests the pointer on the first character of this text, until a value's hover is there. */
  public static Hover over(String text) {
    var nextMove = new AtomicReference<>(Instant.MIN);
    Optional<Shell> shown =
        Ui.waitFor(
            "a hover over " + text,
            () -> {
              // Only a move brings up a hover, and a repaint may have closed the last one.
              if (find().isEmpty() && Instant.now().isAfter(nextMove.get())) {
                pointAt(text);
                nextMove.set(Instant.now().plus(REST));
              }
              return find();
            },
            Optional::isPresent);
    return new Hover(shown.orElseThrow());
  }

  public ViewTree tree() {
    return new ViewTree(Ui.call(() -> Ui.widgets(shell, Tree.class).getFirst()));
  }

  public List<String> labels() {
    return Ui.call(() -> Ui.widgets(shell, Label.class).stream().map(Label::getText).toList());
  }

  public Button addToLanes() {
    return Ui.call(() -> Ui.widgets(shell, Button.class).getFirst());
  }

  private static void pointAt(String text) {
    var source = (StyledText) Ui.page().getActiveEditor().getAdapter(Control.class);
    int offset = source.getText().indexOf(text);
    Rectangle character = source.getTextBounds(offset, offset);
    Point middle =
        source.toDisplay(character.x + character.width / 2, character.y + character.height / 2);
    Display display = source.getDisplay();
    boolean isThere = display.getCursorLocation().equals(middle);
    display.setCursorLocation(isThere ? new Point(0, 0) : middle);
  }

  private static Optional<Shell> find() {
    return Arrays.stream(Display.getCurrent().getShells())
        .filter(Shell::isVisible)
        .filter(
            shell ->
                Ui.widgets(shell, Button.class).stream()
                    .anyMatch(button -> button.getText().equals(BUTTON)))
        .findFirst();
  }
}
