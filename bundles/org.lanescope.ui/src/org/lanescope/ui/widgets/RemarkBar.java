package org.lanescope.ui.widgets;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.lanescope.ui.presentation.Remark;

/** Remarks under a view's content, where they move none of it. It takes no room without any. */
final class RemarkBar {
  private static final int MARGIN = 4;

  private final Composite bar;
  private List<Remark> remarks = List.of();

  RemarkBar(Composite parent, String id) {
    bar = new Composite(parent, SWT.NONE);
    Controls.identify(bar, id);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .margins(MARGIN, MARGIN / 2)
        .spacing(MARGIN, 0)
        .applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(bar);
    bar.setVisible(false);
  }

  void show(List<Remark> next) {
    boolean same = textsOf(next).equals(textsOf(remarks));
    remarks = next;
    if (same) {
      return;
    }
    Arrays.stream(bar.getChildren()).forEach(Control::dispose);
    for (int index = 0; index < next.size(); index++) {
      addRow(index);
    }
    bar.setVisible(!next.isEmpty());
    ((GridData) bar.getLayoutData()).exclude = next.isEmpty();
    bar.getParent().layout(true, true);
  }

  private void addRow(int index) {
    Remark remark = remarks.get(index);
    var icon = new Label(bar, SWT.NONE);
    GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(icon);
    if (remark.tone() != Remark.Tone.PLAIN) {
      String image =
          remark.tone() == Remark.Tone.ALARM
              ? ISharedImages.IMG_OBJS_ERROR_TSK
              : ISharedImages.IMG_OBJS_WARN_TSK;
      icon.setImage(PlatformUI.getWorkbench().getSharedImages().getImage(image));
    }
    var link = new Link(bar, SWT.WRAP);
    link.setText(markupOf(remark));
    link.addListener(SWT.Selection, event -> follow(index, Integer.parseInt(event.text)));
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(link);
  }

  private void follow(int remark, int part) {
    Runnable link = remarks.get(remark).parts().get(part).link();
    if (link != null) {
      link.run();
    }
  }

  /** A joiner, which has no width, keeps a template argument from being read as a tag. */
  private static String markupOf(Remark remark) {
    StringBuilder markup = new StringBuilder();
    for (int index = 0; index < remark.parts().size(); index++) {
      Remark.Part part = remark.parts().get(index);
      String text = Controls.literal(part.text()).replace("<", "<\u2060");
      markup.append(part.link() == null ? text : "<a href=\"" + index + "\">" + text + "</a>");
    }
    return markup.toString();
  }

  private static List<String> textsOf(List<Remark> remarks) {
    return remarks.stream().map(Remark::text).toList();
  }
}
