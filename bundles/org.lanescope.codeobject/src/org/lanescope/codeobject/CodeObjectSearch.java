package org.lanescope.codeobject;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.LanescopeException;

/** The code objects in the places that a user named. Nothing is read until it is needed. */
public final class CodeObjectSearch {
  private static final int MAX_FOLDER_FILES = 10_000;

  private final List<Path> places;
  private final Map<String, MemorySegment> mapped = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private @Nullable List<CodeObject> candidates;

  /** The places are executables, libraries and code objects, or folders of them. */
  public CodeObjectSearch(List<Path> places) {
    this.places = places;
  }

  /** Refuses a place that does not exist. */
  public static void requireAll(Collection<Path> places) {
    for (Path place : places) {
      if (!Files.exists(place)) {
        throw new LanescopeException("There is no file or folder " + place + ". Check the path.");
      }
    }
  }

  /** The code objects of a file; none if it cannot be read or is of another kind. */
  public static List<CodeObject> in(Path file) {
    try {
      return load(file);
    } catch (LanescopeException _) {
      return List.of();
    }
  }

  private static List<CodeObject> load(Path file) {
    return CodeObjectFile.open(file).bundles().stream()
        .flatMap(bundle -> bundle.entries().stream())
        .map(OffloadBundle.Entry::load)
        .toList();
  }

  /**
   * The code object in a part of any file, if one starts there.
   *
   * @param size 0 for the rest of the file
   * @throws LanescopeException if the file cannot be read
   */
  public Optional<CodeObject> at(String path, long offset, long size) {
    MemorySegment file;
    try {
      file = mapped.computeIfAbsent(path, _ -> CodeObjectFile.map(Path.of(path)));
    } catch (InvalidPathException e) {
      throw new LanescopeException("its path cannot be used here", e);
    }
    long length = size == 0 ? file.byteSize() - offset : size;
    return length > 0
            && offset <= file.byteSize() - length
            && ElfFile.hasMagic(file.asSlice(offset))
        ? Optional.of(CodeObject.read(path, file.asSlice(offset, length)))
        : Optional.empty();
  }

  public List<CodeObject> candidates() {
    if (candidates == null) {
      candidates =
          places.stream()
              .flatMap(place -> Files.isDirectory(place) ? inFolder(place) : inNamedFile(place))
              .toList();
    }
    return candidates;
  }

  /** Sentences on the places that could not be searched. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** A folder holds all sorts of files, so none of them is worth a complaint. */
  private Stream<CodeObject> inFolder(Path folder) {
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> files =
          listed.filter(Files::isRegularFile).limit(MAX_FOLDER_FILES + 1).sorted().toList();
      if (files.size() <= MAX_FOLDER_FILES) {
        return files.stream().flatMap(file -> in(file).stream());
      }
      problems.add(
          "%s has over %d files and was not searched. Name the file itself."
              .formatted(folder, MAX_FOLDER_FILES));
    } catch (IOException | UncheckedIOException _) {
      problems.add("The folder " + folder + " cannot be read.");
    }
    return Stream.empty();
  }

  private Stream<CodeObject> inNamedFile(Path file) {
    try {
      return load(file).stream();
    } catch (LanescopeException e) {
      problems.add(e.getMessage());
      return Stream.empty();
    }
  }
}
