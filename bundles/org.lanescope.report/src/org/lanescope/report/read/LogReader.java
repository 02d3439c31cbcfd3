package org.lanescope.report.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.core.Target;

/**
 * Opens crash logs. Each is read once, into an index; a wave is read again when it is asked for.
 */
public final class LogReader {
  /** The name that stands for standard input. */
  public static final Path STANDARD_INPUT = Path.of("-");

  private static final int MAX_FOLDER_FILES = 100_000;
  private static final int PROGRESS_STEPS = 200;
  private static final int MAX_NAMED = 3;

  private final Recording.Progress progress;
  private final Quota quota = new Quota();
  private final List<LogFile> files = new ArrayList<>();
  private final List<ProcessLog> processes = new ArrayList<>();
  private final Set<String> remarks = new LinkedHashSet<>();
  private long total;
  private long done;
  private long reported;

  private LogReader(Recording.Progress progress) {
    this.progress = progress;
  }

  /**
   * Opens the logs, with a {@link CrashLog} for each process in them.
   *
   * @param decoders to check that a code object holds the instructions that a log shows
   * @param progress may throw, to cancel
   * @throws LanescopeException if a file cannot be read, or nothing in any is recognised
   */
  public static Recording.Opened open(
      Recording.Log request, Disassembler.Provider decoders, Recording.Progress progress) {
    LogReader reader = new LogReader(progress);
    try {
      return reader.read(request, decoders);
    } finally {
      reader.files.forEach(LogFile::release);
    }
  }

  /**
   * Whether a file starts as cores and programs do. It is false of a pipe, which is not touched.
   */
  public static boolean isElf(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream input = Files.newInputStream(file)) {
      return ElfFile.hasMagic(MemorySegment.ofArray(input.readNBytes(Long.BYTES)));
    } catch (IOException _) {
      return false;
    }
  }

  private Recording.Opened read(Recording.Log request, Disassembler.Provider decoders) {
    List<Path> logs = request.files().stream().flatMap(LogReader::expand).distinct().toList();
    CodeMatcher matcher = new CodeMatcher(request, logs, decoders);
    total = logs.stream().mapToLong(log -> log.toFile().length()).sum();
    List<String> barren = new ArrayList<>();
    for (Path log : logs) {
      if (!scan(log) && log.toFile().length() > 0 && request.files().contains(log)) {
        barren.add(files.getLast().name());
      }
    }
    if (processes.isEmpty()) {
      throw nothingIn(request.files());
    }
    barren.stream()
        .limit(MAX_NAMED)
        .forEach(name -> remarks.add("Nothing was recognised in " + name + "."));
    List<ProcessLog> joined = Processes.join(processes);
    List<LoggedCode> code = joined.stream().map(process -> matcher.match(process.dump)).toList();
    joined.forEach(process -> remarks.addAll(process.warnings));
    remarks.addAll(matcher.remarks());
    WaveCache cache = new WaveCache();
    return new Recording.Opened(
        IntStream.range(0, joined.size())
            .<Target>mapToObj(index -> new LogTarget(joined.get(index), code.get(index), cache))
            .toList(),
        "a crash log",
        List.copyOf(remarks));
  }

  /** A folder gives the files straight in it, but for hidden ones, cores and programs. */
  private static Stream<Path> expand(Path path) {
    if (!path.equals(STANDARD_INPUT) && !Files.exists(path)) {
      throw new LanescopeException("There is no file or folder " + path + ". Check the path.");
    }
    if (isElf(path)) {
      throw new LanescopeException(
          path
              + " is a core or a program, not a log. Open cores apart from logs, and give a program"
              + " with --code-objects.");
    }
    if (!Files.isDirectory(path)) {
      return Stream.of(path);
    }
    try (Stream<Path> listed = Files.list(path)) {
      List<Path> inside = listed.limit(MAX_FOLDER_FILES + 1).sorted().toList();
      if (inside.size() > MAX_FOLDER_FILES) {
        throw new LanescopeException(
            "%s has over %d files, which is the limit. Name the logs themselves."
                .formatted(path, MAX_FOLDER_FILES));
      }
      return inside.stream()
          .filter(file -> Files.isRegularFile(file) && !isHidden(file) && !isElf(file));
    } catch (IOException | UncheckedIOException e) {
      throw cannotRead(path, e);
    }
  }

  private static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }

  /** Returns whether anything was recognised. Unpacking counts as half of a packed file. */
  private boolean scan(Path path) {
    long size = path.toFile().length();
    try {
      LogFile file =
          LogFile.open(path, LogFile.MAX_UNPACKED_BYTES, copied -> report(done + copied / 2));
      files.add(file);
      long before = file.isCopy() ? size / 2 : 0;
      List<ProcessLog> found =
          LogScanner.scan(
              file, quota, part -> report(done + before + (long) (part * (size - before))));
      processes.addAll(found);
      remarks.addAll(file.warnings());
      done += size;
      report(done);
      return !found.isEmpty();
    } catch (IOException e) {
      throw cannotRead(path, e);
    }
  }

  private void report(long bytes) {
    if (bytes - reported > total / PROGRESS_STEPS) {
      reported = bytes;
      progress.read(Math.min(bytes, total), total);
    }
  }

  private static LanescopeException cannotRead(Path path, Exception cause) {
    String reason =
        cause instanceof AccessDeniedException
            ? "you lack permission to read it"
            : cause.getMessage();
    return new LanescopeException("Cannot read " + path + ": " + reason + ".", cause);
  }

  private LanescopeException nothingIn(List<Path> named) {
    String where =
        named.size() != 1
            ? "these files"
            : named.getFirst().equals(STANDARD_INPUT)
                ? "standard input"
                : named.getFirst().toString();
    return new LanescopeException(
        ("Nothing was recognised in %s: no GPU fault message, and no report of ROCdebug-agent. %s"
                + "Give the job's standard error, as text or gzip.")
            .formatted(
                where,
                remarks.stream()
                    .limit(MAX_NAMED)
                    .map(each -> each + " ")
                    .collect(Collectors.joining())));
  }
}
