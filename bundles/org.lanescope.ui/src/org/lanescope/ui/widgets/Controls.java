package org.lanescope.ui.widgets;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.lanescope.ui.presentation.Words;

/** Names and tooltips for controls. */
public final class Controls {
  private static final String TEST_ID = "org.eclipse.swtbot.widget.key";
  private static final int MAX_TOOLTIP_LINE = 300;

  private Controls() {}

  /** Gives a control the id by which tests find it. */
  public static void identify(Control control, String id) {
    control.setData(TEST_ID, id);
  }

  /** Gives a control an id for tests, and the name that a screen reader speaks. */
  public static void name(Control control, String id, String name) {
    identify(control, id);
    control
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event -> {
                  if (event.childID == ACC.CHILDID_SELF) {
                    event.result = name;
                  }
                }));
  }

  /** Text for a label, in which an ampersand would otherwise mark a mnemonic. */
  public static String literal(String text) {
    return LegacyActionTools.escapeMnemonics(text);
  }

  /** Makes a painted control speak what its cursor is on, and lets Tab and Escape leave it. */
  static void makeAccessible(Canvas canvas, int role, Supplier<List<String>> value) {
    canvas
        .getAccessible()
        .addAccessibleControlListener(
            new AccessibleControlAdapter() {
              @Override
              public void getRole(AccessibleControlEvent event) {
                event.detail = role;
              }

              @Override
              public void getValue(AccessibleControlEvent event) {
                event.result = String.join(", ", value.get());
              }
            });
    canvas.addTraverseListener(
        event -> {
          if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
            event.doit = true;
          }
        });
  }

  /** Keeps the tooltip on what lies under the pointer. No lines mean no tooltip. */
  static void explainUnderPointer(Control control, Function<Point, List<String>> lines) {
    control.addMouseMoveListener(
        event -> {
          String text =
              lines.apply(new Point(event.x, event.y)).stream()
                  .map(line -> Words.shortened(line, MAX_TOOLTIP_LINE))
                  .collect(Collectors.joining("\n"));
          String tooltip = text.isEmpty() ? null : literal(text);
          if (!Objects.equals(tooltip, control.getToolTipText())) {
            control.setToolTipText(tooltip);
          }
        });
    // GTK would lay the tooltip over the menu or the editor that these open.
    control.addListener(SWT.MouseDown, event -> control.setToolTipText(null));
    control.addListener(SWT.KeyDown, event -> control.setToolTipText(null));
  }
}
