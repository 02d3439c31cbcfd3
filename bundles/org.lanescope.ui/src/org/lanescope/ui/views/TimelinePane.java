package org.lanescope.ui.views;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.mask.Timeline;
import org.lanescope.ui.presentation.mask.TimelinePresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.TimelineCanvas;

/** Joins the timeline's presenter to its canvas, at the foot of the Execution Mask view. */
final class TimelinePane implements Screen<Timeline>, TimelineCanvas.Owner {
  private final PaneSite<?> site;
  private final TimelinePresenter presenter;
  private final TimelineCanvas canvas;

  /** The page has a grid layout of one column. */
  TimelinePane(PaneSite<?> site, Composite page) {
    this.site = site;
    presenter = new TimelinePresenter(site.scheduler(), this, site.settings());
    canvas = new TimelineCanvas(page, this);
    Controls.name(canvas, "mask.timeline", "Timeline of active lanes");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(canvas);
    page.addListener(SWT.Resize, _ -> fit());
    site.toolBar()
        .add(
            Actions.withIcon(
                "timeline", Actions.toggle("Show Timeline", presenter.isOn(), presenter::turn)));
  }

  TimelinePresenter presenter() {
    return presenter;
  }

  @Override
  public void show(Timeline timeline) {
    canvas.show(timeline);
    fit();
  }

  @Override
  public void showNotice(Notice notice) {
    canvas.showExcuse(notice.title() + ". " + notice.detail());
    fit();
  }

  @Override
  public void complain(String message) {
    site.screen().complain(message);
  }

  @Override
  public void travel(Timeline timeline, int column, int lane) {
    presenter.travel(timeline, column, lane);
  }

  @Override
  public void moveLane(Timeline timeline, int lanes) {
    presenter.moveLane(timeline, lanes);
  }

  @Override
  public void draw() {
    presenter.draw();
  }

  private void fit() {
    var place = (GridData) canvas.getLayoutData();
    int height = canvas.heightIn(canvas.getParent().getClientArea().height);
    if (place.heightHint != height || place.exclude == presenter.isOn()) {
      place.heightHint = height;
      place.exclude = !presenter.isOn();
      canvas.setVisible(presenter.isOn());
      canvas.getParent().layout();
    }
  }
}
