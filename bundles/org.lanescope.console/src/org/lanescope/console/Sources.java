package org.lanescope.console;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.core.Reading;
import org.lanescope.core.SourceLine;

/** Finds source files, and reads them for display. */
public final class Sources {
  private static final long MAX_BYTES = 16 << 20;

  private final List<Path> directories;

  /** Looks in the list as it is at each search. */
  public Sources(List<Path> directories) {
    this.directories = directories;
  }

  /** Where a program's sources are likely to be: in its working directory, or beside it. */
  public static List<Path> directoriesFor(Path workingDirectory, String program) {
    return List.of(workingDirectory, workingDirectory.resolve(program).resolveSibling("."));
  }

  /** The file with the path that the compiler recorded or, failing that, one of the same name. */
  public Optional<Path> find(String recorded) {
    try {
      return Stream.of(recorded, new SourceLine(recorded, 1).fileName())
          .flatMap(
              name -> directories.stream().map(directory -> directory.resolve(name).normalize()))
          .filter(Files::isRegularFile)
          .findFirst();
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  /**
   * The numbered lines from {@code first} to {@code last} that exist, or why they cannot be shown.
   */
  String show(String file, int first, int last) {
    return switch (read(file)) {
      case Reading.Unavailable<List<String>>(String reason) ->
          "The source is unavailable: " + reason + ".";
      case Reading.Known<List<String>>(List<String> lines) when first > lines.size() ->
          "Line "
              + first
              + " is past the end of "
              + file
              + ", which has "
              + lines.size()
              + " lines.";
      case Reading.Known<List<String>>(List<String> lines) ->
          IntStream.rangeClosed(Math.max(1, first), Math.min(last, lines.size()))
              .mapToObj(number -> number + "\t" + lines.get(number - 1))
              .collect(Collectors.joining("\n"));
    };
  }

  /** The text of one line, if it can be read. */
  public Optional<String> textOf(SourceLine line) {
    return read(line.file())
        .known()
        .flatMap(lines -> lines.stream().skip(line.line() - 1L).findFirst());
  }

  private Reading<List<String>> read(String file) {
    Optional<Path> found = find(file);
    if (found.isEmpty()) {
      return Reading.unavailable(
          file + " was not found; put it beside the program or in the working directory");
    }
    try {
      if (Files.size(found.get()) > MAX_BYTES) {
        return Reading.unavailable(file + " is over the limit of 16 MiB");
      }
      return Reading.of(
          new String(Files.readAllBytes(found.get()), StandardCharsets.UTF_8).lines().toList());
    } catch (IOException e) {
      return Reading.unavailable(file + " cannot be read: " + e.getMessage());
    }
  }
}
