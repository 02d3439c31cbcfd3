package org.lanescope.ui.presentation;

/** What a view says when it has nothing to show: a few words, and what the user can do. */
public record Notice(String title, String detail) {
  public static final Notice NO_SESSION = noSession("its state");
  public static final Notice STARTING = new Notice("Starting", "The program is being launched.");
  public static final Notice ENDED =
      new Notice("The program has ended", "Press Debug to run it again.");
  public static final Notice LEFT =
      new Notice("The session has ended", "Press Debug to attach again.");
  public static final Notice CLOSED =
      new Notice("The file is closed", "Open it again to see its waves.");
  public static final Notice RUNNING =
      new Notice(
          "Running", "Values appear at the next breakpoint, or when you suspend the program.");
  public static final Notice NO_WAVE =
      new Notice(
          "No wave is resident",
          "The program is in host code. Set a breakpoint in a kernel and resume.");

  /** Says what a view is for, as the first thing that a new user reads in it. */
  public static Notice noSession(String subject) {
    return new Notice("No GPU debug session", "Debug a HIP program to see " + subject + ".");
  }

  public static Notice unavailable(String reason) {
    return new Notice("Unavailable", Words.sentence(reason));
  }
}
