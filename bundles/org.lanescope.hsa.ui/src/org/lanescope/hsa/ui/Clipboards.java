package org.lanescope.hsa.ui;

import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;

/** Plain text on the clipboard. For the UI thread. */
public final class Clipboards {
  private Clipboards() {}

  public static void copy(String text) {
    var clipboard = new Clipboard(Display.getCurrent());
    try {
      clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
    } finally {
      clipboard.dispose();
    }
  }

  /** Empty if the clipboard holds no text. */
  public static String paste() {
    var clipboard = new Clipboard(Display.getCurrent());
    try {
      return clipboard.getContents(TextTransfer.getInstance()) instanceof String text ? text : "";
    } finally {
      clipboard.dispose();
    }
  }
}
