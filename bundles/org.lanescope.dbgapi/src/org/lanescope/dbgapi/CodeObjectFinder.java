package org.lanescope.dbgapi;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectSearch;
import org.lanescope.codeobject.Kernel;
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
  private static final Set<Integer> BREAKPOINTS = Set.of(0xbf92_0001, 0xbf90_0001);

  private final ProcessMemory memory;
  private final CodeObjectSearch search;
  private long lastId;

  /**
   * Nothing is read until it is needed.
   *
   * @param places executables, libraries and code objects, or folders of them
   */
  public CodeObjectFinder(ProcessMemory memory, List<Path> places) {
    this.memory = memory;
    search = new CodeObjectSearch(places);
  }

  /** The code object of an entry in the runtime's list, with a new id; or why there is none. */
  public Reading<LoadedCodeObject> find(String uri, long loadBias) {
    String problem;
    try {
      return Reading.of(fromUri(uri, loadBias));
    } catch (LanescopeException e) {
      problem = e.getMessage().replaceFirst("(?s)\\.( .*)?$", "");
    }
    return search.candidates().stream()
        .filter(object -> isLoadedAt(object, loadBias))
        .findFirst()
        .map(object -> Reading.of(loaded(object, loadBias)))
        .orElse(Reading.unavailable(problem));
  }

  /** Without the runtime's list: the candidate that has a kernel's descriptor at this address. */
  public Optional<LoadedCodeObject> findByKernel(long descriptorAddress) {
    for (CodeObject object : search.candidates()) {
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
    return CodeObjectSearch.in(file).stream()
        .anyMatch(object -> loadBiases.stream().anyMatch(bias -> isLoadedAt(object, bias)));
  }

  /** Sentences on the places that could not be searched. */
  public List<String> problems() {
    return search.problems();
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
    return search
        .at(place.path(), place.offset(), place.size())
        .filter(object -> isLoadedAt(object, bias))
        .orElseThrow(
            () -> new LanescopeException(place.path() + " does not match the code in memory"));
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
}
