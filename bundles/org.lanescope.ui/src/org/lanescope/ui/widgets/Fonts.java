package org.lanescope.ui.widgets;

import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.FontRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.lanescope.ui.presentation.grid.GridMetrics;

/** The workbench's fonts, in the variants that one control paints with. They end with it. */
final class Fonts {
  private static final String VALUES = "org.lanescope.ui.valueFont";
  private static final double SMALL = 0.8;

  /** Characters are a fraction of a point wide, which only a long run of them reveals. */
  private static final String RULER = "0".repeat(100);

  private final Control control;
  private final ResourceManager resources;

  Fonts(Control control) {
    this.control = control;
    this.resources = JFaceResources.managerFor(control);
  }

  Font value() {
    return registry().get(VALUES);
  }

  Font boldValue() {
    return registry().getBold(VALUES);
  }

  Font smallValue() {
    return smaller(value());
  }

  Font text() {
    return JFaceResources.getDialogFont();
  }

  Font boldText() {
    return JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
  }

  Font smallText() {
    return smaller(text());
  }

  GridMetrics metrics() {
    Point normal = extent(value(), RULER);
    Point small = extent(smallValue(), RULER);
    return new GridMetrics(
        (double) normal.x / RULER.length(), (double) small.x / RULER.length(), normal.y, small.y);
  }

  private Point extent(Font font, String text) {
    GC gc = new GC(control);
    try {
      gc.setFont(font);
      return gc.stringExtent(text);
    } finally {
      gc.dispose();
    }
  }

  private Font smaller(Font font) {
    int height = (int) Math.round(font.getFontData()[0].getHeight() * SMALL);
    return resources.get(FontDescriptor.createFrom(font.getFontData()).setHeight(height));
  }

  private static FontRegistry registry() {
    return PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getFontRegistry();
  }
}
