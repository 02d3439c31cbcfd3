package org.lanescope.console;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.Inspector;
import org.lanescope.snapshot.Snapshots;

/** The commands that save the GPU's state. */
record FileCommands(Session session) {
  List<Command> commands() {
    return List.of(
        Command.of(
                "generate-core-file FILE",
                "Save the waves, their memory and their code as a GPU core, for \"debug --core\".",
                "generate-core-file reduce.gpucore",
                this::writeCore)
            .alias("gcore")
            .controlling(),
        Command.of(
            "snapshot FILE",
            "Save the waves, registers, LDS and code as one file, for \"debug --open\" on any"
                + " machine.",
            "snapshot hang.lanescope",
            this::snapshot));
  }

  private Reply writeCore(String argument) {
    Path file = path(Arguments.unquote(argument));
    session.execution().writeCore(file);
    return new Fields().with("file", file.toString()).reply("Saved the core " + file + ".");
  }

  private Reply snapshot(String argument) {
    Path file = path(Arguments.unquote(argument));
    session.requireProgram();
    Snapshots.save(
        session.debugger().heldProcesses().stream().map(Inspector::target).toList(), file);
    return new Fields().with("file", file.toString()).reply("Saved the snapshot " + file + ".");
  }

  private static Path path(String text) {
    if (text.isEmpty()) {
      throw new LanescopeException("Name the file to write.");
    }
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new LanescopeException(
          "\"" + text + "\" cannot be a file's name: " + e.getReason() + ".", e);
    }
  }
}
