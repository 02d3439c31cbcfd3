package org.lanescope.ui.views;

import java.util.List;
import org.eclipse.swt.widgets.Control;
import org.lanescope.ui.presentation.Presenter;

/** The inside of one view: its presenter, the control that shows its content, and its actions. */
interface Pane<T> {
  Presenter<T> presenter();

  /** That one, and any that serve a part of the pane. */
  default List<Presenter<?>> presenters() {
    return List.of(presenter());
  }

  Control control();

  /** Shows the content, and returns its summary line. */
  String show(T content);

  /** A notice has taken the place of the content. */
  default void noticeShown() {}
}
