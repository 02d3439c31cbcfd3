package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Assembles and links AMDGPU assembly into cached code objects. */
public final class Assembly {
  private Assembly() {}

  /** The code object for a file. The flags go to clang, for example {@code -g}. */
  public static Path codeObject(Llvm llvm, String architecture, Path source, String... flags) {
    List<String> command = command(llvm, architecture, source.toAbsolutePath().toString(), flags);
    try {
      return assemble(command, Files.readString(source));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The code object for assembly text. */
  public static Path codeObject(Llvm llvm, String architecture, String text, String... flags) {
    return assemble(command(llvm, architecture, "-", flags), text);
  }

  private static List<String> command(
      Llvm llvm, String architecture, String input, String... flags) {
    List<String> command = new ArrayList<>(List.of(llvm.command("clang"), "-x", "assembler"));
    command.addAll(List.of("-target", "amdgcn-amd-amdhsa", "-mcpu=" + architecture, input));
    command.addAll(List.of(flags));
    return command;
  }

  private static Path assemble(List<String> command, String text) {
    return BuildCache.get(
        "assembly.co",
        List.of(command.toString(), text),
        output -> {
          command.addAll(List.of("-o", output.toString()));
          Command.output(command, text);
        });
  }
}
