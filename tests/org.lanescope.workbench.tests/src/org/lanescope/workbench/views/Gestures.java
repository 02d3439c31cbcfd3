package org.lanescope.workbench.views;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewPart;

/** The events that a user's hands would cause. For the UI thread. */
final class Gestures {
  private Gestures() {}

  static void click(Control control, Rectangle target) {
    Event event = new Event();
    event.button = 1;
    event.x = target.x + target.width / 2;
    event.y = target.y + target.height / 2;
    control.notifyListeners(SWT.MouseDown, event);
  }

  static void askForMenu(Control control, Rectangle target) {
    Point middle = control.toDisplay(target.x + target.width / 2, target.y + target.height / 2);
    Event event = new Event();
    event.detail = SWT.MENU_MOUSE;
    event.x = middle.x;
    event.y = middle.y;
    control.notifyListeners(SWT.MenuDetect, event);
  }

  static void press(Control control, int key, int modifiers) {
    Event event = new Event();
    event.keyCode = key;
    event.stateMask = modifiers;
    control.notifyListeners(SWT.KeyDown, event);
  }

  static void enter(Text field, String text) {
    field.setText(text);
    field.notifyListeners(SWT.DefaultSelection, new Event());
  }

  static void typeAndTab(Text field, String text) {
    field.setText(text);
    field.setSelection(text.length());
    Event event = new Event();
    event.detail = SWT.TRAVERSE_TAB_NEXT;
    field.notifyListeners(SWT.Traverse, event);
  }

  /** Presses a toggle in a view's toolbar. */
  static void toggle(IViewPart view, String text) {
    for (IContributionItem item :
        view.getViewSite().getActionBars().getToolBarManager().getItems()) {
      if (item instanceof ActionContributionItem button
          && button.getAction().getText().equals(text)) {
        button.getAction().setChecked(!button.getAction().isChecked());
        button.getAction().run();
      }
    }
  }

  static void choose(Menu menu, List<String> path) {
    menu.notifyListeners(SWT.Show, new Event());
    MenuItem item =
        Arrays.stream(menu.getItems())
            .filter(candidate -> candidate.getText().replace("&", "").startsWith(path.getFirst()))
            .findFirst()
            .orElseThrow();
    if (path.size() > 1) {
      choose(item.getMenu(), path.subList(1, path.size()));
    } else {
      item.setSelection(true);
      item.notifyListeners(SWT.Selection, new Event());
    }
  }

  static String clipboard() {
    Clipboard clipboard = new Clipboard(Display.getCurrent());
    try {
      return String.valueOf(clipboard.getContents(TextTransfer.getInstance()));
    } finally {
      clipboard.dispose();
    }
  }
}
