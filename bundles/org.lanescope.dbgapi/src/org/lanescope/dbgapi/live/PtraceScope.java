package org.lanescope.dbgapi.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lanescope.core.SetupCheck;

/** The Yama module's limit on tracing: 0 if there is none. */
record PtraceScope(int level) {
  private static final String SUBJECT = "ptrace";

  static PtraceScope ofSystem() {
    try {
      return new PtraceScope(
          Integer.parseInt(
              Files.readAllLines(Path.of("/proc/sys/kernel/yama/ptrace_scope"))
                  .getFirst()
                  .strip()));
    } catch (IOException _) {
      return new PtraceScope(0);
    }
  }

  /** What to do when tracing is not permitted. */
  String cure() {
    return switch (level) {
      case 0 -> "Debug it as the user who owns it. In a container, add --cap-add=SYS_PTRACE.";
      case 1 ->
          "kernel.yama.ptrace_scope is 1: launch the program from Lanescope, or allow attaching"
              + " with \"sudo sysctl kernel.yama.ptrace_scope=0\".";
      case 2 ->
          "kernel.yama.ptrace_scope is 2: allow debugging with \"sudo sysctl"
              + " kernel.yama.ptrace_scope=0\".";
      default ->
          "kernel.yama.ptrace_scope is 3: set it to 0 in /etc/sysctl.d, and restart the machine.";
    };
  }

  SetupCheck check() {
    return switch (level) {
      case 0 ->
          new SetupCheck(
              SUBJECT,
              SetupCheck.Status.OK,
              "The ptrace scope allows launching and attaching.",
              null);
      case 1 ->
          new SetupCheck(
              SUBJECT,
              SetupCheck.Status.WARNING,
              "The ptrace scope allows launching, but only root to attach.",
              cure());
      case 2 ->
          new SetupCheck(
              SUBJECT,
              SetupCheck.Status.WARNING,
              "The ptrace scope allows only root to debug.",
              cure());
      default ->
          new SetupCheck(
              SUBJECT, SetupCheck.Status.PROBLEM, "The ptrace scope allows no debugging.", cure());
    };
  }
}
