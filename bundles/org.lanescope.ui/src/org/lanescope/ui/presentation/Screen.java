package org.lanescope.ui.presentation;

/** Where a presenter puts its results. Called on the UI thread. */
public interface Screen<T> {
  void show(T content);

  void showNotice(Notice notice);

  /** Tells why something that the user asked for was not done. What is shown stays. */
  void complain(String message);
}
