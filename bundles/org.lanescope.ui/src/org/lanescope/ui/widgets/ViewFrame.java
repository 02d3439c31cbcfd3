package org.lanescope.ui.widgets;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Remark;

/** What surrounds each view's content: a summary and a field above, a complaint, or a notice. */
public final class ViewFrame {
  private static final int MARGIN = 4;

  private final String id;
  private final Composite root;
  private final Composite header;
  private final CLabel summary;
  private final Composite problemBar;
  private final Label problem;
  private final Composite stack;
  private final StackLayout pages = new StackLayout();
  private final NoticeCanvas notice;
  private final RemarkBar remarks;

  /** {@code id} begins the ids by which tests find the frame's controls. */
  public ViewFrame(Composite parent, String id) {
    this.id = id;
    root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);

    header = bar();
    summary = new CLabel(header, SWT.NONE);
    summary.setMargins(MARGIN / 2, 0, 0, 0);
    Controls.identify(summary, id + ".summary");
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(0, SWT.DEFAULT)
        .applyTo(summary);

    problemBar = bar();
    new Label(problemBar, SWT.NONE)
        .setImage(
            PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_ERROR_TSK));
    problem = new Label(problemBar, SWT.WRAP);
    Controls.identify(problem, id + ".problem");
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(problem);

    stack = new Composite(root, SWT.NONE);
    stack.setLayout(pages);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(stack);
    notice = new NoticeCanvas(stack);
    Controls.identify(notice, id + ".notice");
    pages.topControl = notice;
    remarks = new RemarkBar(root, id + ".remarks");
    showProblemBar(false);
  }

  /** The parent for the view's content. */
  public Composite body() {
    return stack;
  }

  /** The parent for the view's fields, which go through {@link #placeField}. */
  public Composite header() {
    return header;
  }

  public Control noticeControl() {
    return notice;
  }

  public void placeField(Control field, String fieldId, String name, int characters) {
    Controls.name(field, id + "." + fieldId, name);
    GridDataFactory.swtDefaults()
        .hint(new PixelConverter(field).convertWidthInCharsToPixels(characters), SWT.DEFAULT)
        .applyTo(field);
  }

  /** Moves the fields to a line of their own, in which this one takes the spare room. */
  public void widen(Control field) {
    ((GridData) summary.getLayoutData()).horizontalSpan = 2;
    ((GridLayout) header.getLayout()).verticalSpacing = MARGIN / 2;
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
  }

  /** Shows the page of the body that holds this control. */
  public void showContent(Control content, String summaryText) {
    Control page = content;
    while (page.getParent() != stack) {
      page = page.getParent();
    }
    turnTo(page, summaryText);
  }

  public void showNotice(Notice shown) {
    notice.show(shown);
    turnTo(notice, "");
  }

  /** Shows these under the content or the notice, until others replace them. */
  public void remark(List<Remark> lines) {
    remarks.show(lines);
  }

  /** Shows a complaint until the next content or notice. */
  public void complain(String message) {
    problem.setText(Controls.literal(message));
    showProblemBar(true);
  }

  private Composite bar() {
    Composite bar = new Composite(root, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(MARGIN, MARGIN / 2).applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    return bar;
  }

  private void turnTo(Control page, String summaryText) {
    summary.setText(Controls.literal(summaryText));
    if (problemBar.getVisible()) {
      problem.setText("");
      showProblemBar(false);
    }
    if (pages.topControl != page) {
      boolean hadKeyboard = holdsKeyboard(pages.topControl);
      pages.topControl = page;
      stack.layout();
      if (hadKeyboard) {
        page.setFocus();
      }
    }
  }

  private static boolean holdsKeyboard(Control page) {
    Control control = page.getDisplay().getFocusControl();
    while (control != null && control != page) {
      control = control.getParent();
    }
    return control != null;
  }

  private void showProblemBar(boolean shown) {
    problemBar.setVisible(shown);
    ((GridData) problemBar.getLayoutData()).exclude = !shown;
    root.layout(true, true);
  }
}
