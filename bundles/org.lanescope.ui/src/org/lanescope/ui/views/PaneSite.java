package org.lanescope.ui.views;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewSite;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.ViewFrame;

/** What a view lends to its pane. */
record PaneSite<T>(
    IViewSite view, ViewFrame frame, Scheduler scheduler, Screen<T> screen, Settings settings) {
  IToolBarManager toolBar() {
    return view.getActionBars().getToolBarManager();
  }

  /**
   * Adds the field in the header. {@code entered} gets its text on Enter, and when it is cleared.
   */
  Text addField(String id, String hint, String help, Consumer<String> entered) {
    Text field = new Text(frame.header(), SWT.SEARCH | SWT.ICON_CANCEL);
    field.setMessage(hint);
    field.setToolTipText(help);
    field.addListener(SWT.DefaultSelection, event -> entered.accept(field.getText()));
    frame.placeField(field, id, hint, 17);
    return field;
  }

  /** Puts what is known of the cursor's cell on the status line. */
  void showStatus(List<String> phrases) {
    view.getActionBars()
        .getStatusLineManager()
        .setMessage(Controls.literal(Words.line(phrases.toArray(String[]::new))));
  }

  void copyToClipboard(String text) {
    if (text.isEmpty()) {
      return;
    }
    Clipboard clipboard = new Clipboard(view.getShell().getDisplay());
    try {
      clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
    } finally {
      clipboard.dispose();
    }
  }
}
