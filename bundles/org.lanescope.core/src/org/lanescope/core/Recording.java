package org.lanescope.core;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files that hold the state of a GPU at one moment, to be opened as a read-only target. */
public sealed interface Recording {
  /** The folders in which its source files are likely to be. */
  List<Path> sourceDirectories();

  /**
   * The cores of one process.
   *
   * @param files a GPU core, with or without the host's, or the two merged
   * @param program the executable, for the code objects that the cores lack
   * @param codeObjects more files and folders to look for those in
   */
  record Core(List<Path> files, @Nullable Path program, List<Path> codeObjects)
      implements Recording {
    @Override
    public List<Path> sourceDirectories() {
      return foldersOf(program, files);
    }
  }

  /**
   * What the debug agent or a runtime printed, for any number of processes.
   *
   * @param files logs, and folders of them
   * @param program the executable, which adds source lines and the whole disassembly
   * @param codeObjects more files and folders to look for code objects in
   */
  record Log(List<Path> files, @Nullable Path program, List<Path> codeObjects)
      implements Recording {
    @Override
    public List<Path> sourceDirectories() {
      return foldersOf(program, files);
    }
  }

  private static List<Path> foldersOf(@Nullable Path program, List<Path> files) {
    return Stream.concat(Stream.ofNullable(program), files.stream())
        .map(file -> file.toAbsolutePath().resolveSibling("."))
        .distinct()
        .toList();
  }

  /** Hears how many bytes of a recording's files have been read. */
  @FunctionalInterface
  interface Progress {
    Progress NONE = (_, _) -> {};

    void read(long bytes, long total);
  }

  /**
   * A recording that has been opened.
   *
   * @param processes at least one; a log of several ranks has one for each, the most telling first
   * @param kind what it is, for messages, such as "a core file"
   * @param remarks whole sentences on what it lacks
   */
  record Opened(List<Target> processes, String kind, List<String> remarks) {
    public Opened(Target target, String kind, List<String> remarks) {
      this(List.of(target), kind, remarks);
    }

    /** The process that is shown first. */
    public Target target() {
      return processes.getFirst();
    }
  }
}
