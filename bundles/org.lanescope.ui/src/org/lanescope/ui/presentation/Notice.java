package org.lanescope.ui.presentation;

/** What a view says when it has nothing to show: a few words, and what the user can do. */
public record Notice(String title, String detail) {
  public static final Notice NO_SESSION =
      new Notice(
          "No GPU debug session",
          "Select a HIP program and choose Debug As > AMD GPU Application.");
  public static final Notice STARTING = new Notice("Starting", "The program is being launched.");
  public static final Notice ENDED =
      new Notice("The program has ended", "Debug it again to see its waves.");
  public static final Notice RUNNING =
      new Notice(
          "Running", "Values appear at the next breakpoint, or when you suspend the program.");
  public static final Notice NO_WAVE =
      new Notice(
          "No wave is resident",
          "The program is in host code. Set a breakpoint in a kernel and resume.");

  public static Notice unavailable(String reason) {
    return new Notice("Unavailable", Words.sentence(reason));
  }
}
