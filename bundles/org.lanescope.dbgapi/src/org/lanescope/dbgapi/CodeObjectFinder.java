package org.lanescope.dbgapi;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.OffloadBundle;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Reading;
import org.lanescope.corefile.CoreMemory;
import org.lanescope.corefile.ProcessMemory;
import org.lanescope.corefile.driver.CodeObjectUri;

/**
 * Finds the files of a process's code objects. One from a file is accepted only if its instructions
 * are those in the process's memory, so that a rebuilt program never lends its lines to old code.
 */
public final class CodeObjectFinder {
  private static final int PAGE = 4096;
  private static final int BLOCK = 1 << 16;
  private static final long MAX_IMAGE_BYTES = 1L << 30;
  private static final int MAX_FOLDER_FILES = 10_000;
  private static final Set<Integer> BREAKPOINTS = Set.of(0xbf92_0001, 0xbf90_0001);

  private final ProcessMemory memory;
  private final List<Path> places;
  private final Map<String, MemorySegment> mapped = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private @Nullable List<CodeObject> candidates;
  private long lastId;

  /**
   * Nothing is read until it is needed.
   *
   * @param places executables, libraries and code objects, or folders of them
   */
  public CodeObjectFinder(ProcessMemory memory, List<Path> places) {
    this.memory = memory;
    this.places = places;
  }

  /** The code object of an entry in the runtime's list, with a new id; or why there is none. */
  public Reading<LoadedCodeObject> find(String uri, long loadBias) {
    String problem;
    try {
      return Reading.of(fromUri(uri, loadBias));
    } catch (LanescopeException e) {
      problem = e.getMessage().replaceFirst("(?s)\\.( .*)?$", "");
    }
    return candidates().stream()
        .filter(object -> isLoadedAt(object, loadBias))
        .findFirst()
        .map(object -> Reading.of(loaded(object, loadBias)))
        .orElse(Reading.unavailable(problem));
  }

  /** Without the runtime's list: the candidate that has a kernel's descriptor at this address. */
  public Optional<LoadedCodeObject> findByKernel(long descriptorAddress) {
    for (CodeObject object : candidates()) {
      for (Kernel kernel : object.kernels()) {
        long bias = descriptorAddress - kernel.descriptor().address();
        if (bias % PAGE == 0 && isLoadedAt(object, bias)) {
          return Optional.of(loaded(object, bias));
        }
      }
    }
    return Optional.empty();
  }

  /** Whether any code object of a file is in memory with one of these biases. */
  public boolean isLoaded(Path file, List<Long> loadBiases) {
    return inFile(file, false)
        .anyMatch(object -> loadBiases.stream().anyMatch(bias -> isLoadedAt(object, bias)));
  }

  /** Sentences on the places that could not be searched. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  private LoadedCodeObject fromUri(String uri, long bias) {
    CodeObject object =
        switch (CodeObjectUri.parse(uri)
            .orElseThrow(() -> new LanescopeException("its URI is of no known form"))) {
          case CodeObjectUri.InMemory place -> CodeObject.read(uri, copy(place));
          case CodeObjectUri.InFile place -> fromFile(place, bias);
        };
    return loaded(object, bias);
  }

  private MemorySegment copy(CodeObjectUri.InMemory place) {
    if (place.size() > MAX_IMAGE_BYTES) {
      throw new LanescopeException("it is over the limit of 1 GiB");
    }
    if (memory instanceof CoreMemory core
        && core.slice(place.address(), place.size()).isPresent()) {
      return core.slice(place.address(), place.size()).orElseThrow();
    }
    LanescopeException missing = new LanescopeException("the memory that held its file is missing");
    memory.bytesAt(place.address() + place.size() - 1, 1).orElseThrow(() -> missing);
    MemorySegment image = Arena.ofAuto().allocate(place.size(), Long.BYTES);
    if (memory.read(place.address(), image) < place.size()) {
      throw missing;
    }
    return image;
  }

  private CodeObject fromFile(CodeObjectUri.InFile place, long bias) {
    MemorySegment file;
    try {
      file = mapped.computeIfAbsent(place.path(), path -> CodeObjectFile.map(Path.of(path)));
    } catch (InvalidPathException e) {
      throw new LanescopeException("its path cannot be used here", e);
    }
    long size = place.size() == 0 ? file.byteSize() - place.offset() : place.size();
    if (size > 0
        && place.offset() <= file.byteSize() - size
        && ElfFile.hasMagic(file.asSlice(place.offset()))) {
      CodeObject object = CodeObject.read(place.path(), file.asSlice(place.offset(), size));
      if (isLoadedAt(object, bias)) {
        return object;
      }
    }
    throw new LanescopeException(place.path() + " does not match the code in memory");
  }

  private LoadedCodeObject loaded(CodeObject object, long bias) {
    return new LoadedCodeObject(++lastId, object.origin(), object.image(), bias);
  }

  /** A code object of variables alone has no instructions, and is known by its tables. */
  private boolean isLoadedAt(CodeObject object, long bias) {
    List<Segment> code = object.segments().stream().filter(Segment::isExecutable).toList();
    List<Segment> compared =
        code.isEmpty()
            ? object.segments().stream().filter(each -> !each.isWritable()).toList()
            : code;
    return !compared.isEmpty()
        && compared.stream().allMatch(segment -> holds(bias + segment.address(), segment.bytes()));
  }

  private boolean holds(long address, MemorySegment expected) {
    for (long done = 0; done < expected.byteSize(); done += BLOCK) {
      int size = (int) Math.min(BLOCK, expected.byteSize() - done);
      ByteBuffer actual = memory.bytesAt(address + done, size).orElse(null);
      if (actual == null) {
        return false;
      }
      for (int at = 0; at <= size - Integer.BYTES; at += Integer.BYTES) {
        int word = actual.getInt(at);
        if (word != expected.get(JAVA_INT_UNALIGNED, done + at) && !BREAKPOINTS.contains(word)) {
          return false;
        }
      }
    }
    return true;
  }

  private List<CodeObject> candidates() {
    if (candidates == null) {
      candidates =
          places.stream()
              .flatMap(place -> Files.isDirectory(place) ? inFolder(place) : inFile(place, true))
              .toList();
    }
    return candidates;
  }

  private Stream<CodeObject> inFolder(Path folder) {
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> files =
          listed.filter(Files::isRegularFile).limit(MAX_FOLDER_FILES + 1).sorted().toList();
      if (files.size() <= MAX_FOLDER_FILES) {
        return files.stream().flatMap(file -> inFile(file, false));
      }
      problems.add(
          "%s has over %d files and was not searched. Name the file itself."
              .formatted(folder, MAX_FOLDER_FILES));
    } catch (IOException | UncheckedIOException _) {
      problems.add("The folder " + folder + " cannot be read.");
    }
    return Stream.empty();
  }

  /** A folder holds all sorts of files, so only one that was named is worth a complaint. */
  private Stream<CodeObject> inFile(Path file, boolean named) {
    try {
      return CodeObjectFile.open(file).bundles().stream()
          .flatMap(bundle -> bundle.entries().stream())
          .map(OffloadBundle.Entry::load)
          .toList()
          .stream();
    } catch (LanescopeException e) {
      if (named) {
        problems.add(e.getMessage());
      }
      return Stream.empty();
    }
  }
}
