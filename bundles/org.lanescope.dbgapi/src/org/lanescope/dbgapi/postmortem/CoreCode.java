package org.lanescope.dbgapi.postmortem;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObjectSearch;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.Address;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Reading;
import org.lanescope.core.Recording;
import org.lanescope.corefile.driver.CodeObjectList;
import org.lanescope.dbgapi.CodeObjectFinder;
import org.lanescope.dbgapi.binding.DispatchHandle;

/** Gathers a core's code objects, and remarks on those that cannot be had. */
final class CoreCode {
  private static final int MAX_NAMED = 5;
  private static final String CURE = "Name the program, or a file or folder of its code objects.";

  private final CoreSet cores;
  private final Recording.Core request;
  private final CodeObjectFinder finder;
  private final List<String> remarks;
  private final List<LoadedCodeObject> found = new ArrayList<>();

  CoreCode(CoreSet cores, Recording.Core request, List<String> remarks) {
    this.cores = cores;
    this.request = request;
    this.remarks = remarks;
    List<Path> places =
        Stream.concat(Stream.ofNullable(request.program()), request.codeObjects().stream())
            .toList();
    CodeObjectSearch.requireAll(places);
    finder = new CodeObjectFinder(cores.memory(), places);
  }

  /** Without a sound list, the code of each dispatch is known by its kernel's descriptor. */
  List<LoadedCodeObject> gather(@Nullable CodeObjectList list, List<DispatchHandle> dispatches) {
    if (list == null) {
      remarks.add(
          "The list of code objects is in host memory, which is missing. " + missingListAdvice());
    } else {
      follow(list);
    }
    List<String> unknown = new ArrayList<>();
    for (DispatchHandle dispatch : dispatches) {
      if (!holds(dispatch.kernelDescriptor())) {
        finder
            .findByKernel(dispatch.kernelDescriptor())
            .ifPresentOrElse(
                found::add, () -> unknown.add(Address.global(dispatch.kernelEntry()).toString()));
      }
    }
    checkProgram();
    remarks.addAll(finder.problems());
    if (!unknown.isEmpty()) {
      remarks.add(
          "There are no names, lines or instructions for the kernel at %s. %s"
              .formatted(
                  unknown.stream().distinct().limit(MAX_NAMED).collect(Collectors.joining(", ")),
                  CURE));
    }
    return List.copyOf(found);
  }

  private String missingListAdvice() {
    return cores
        .memory()
        .cutAt(cores.note().runtime().debugAddress())
        .map(file -> "It was cut off " + file.path() + ".")
        .orElseGet(cores::hostCoreAdvice);
  }

  private void follow(CodeObjectList list) {
    if (list.problem() != null) {
      remarks.add("The list of code objects may be incomplete: " + list.problem() + ".");
    }
    List<String> missing = new ArrayList<>();
    for (CodeObjectList.Entry entry : list.entries()) {
      switch (finder.find(entry.uri(), entry.loadBias())) {
        case Reading.Known<LoadedCodeObject>(LoadedCodeObject code) -> found.add(code);
        case Reading.Unavailable<LoadedCodeObject>(String reason) ->
            missing.add("The code object %s is unavailable: %s.".formatted(entry.uri(), reason));
      }
    }
    missing.stream().limit(MAX_NAMED).forEach(remarks::add);
    if (missing.size() > MAX_NAMED) {
      remarks.add("So are %d more.".formatted(missing.size() - MAX_NAMED));
    }
  }

  private boolean holds(long address) {
    return found.stream()
        .anyMatch(
            code ->
                new ElfFile(code.image())
                    .loadSegments().stream()
                        .anyMatch(
                            segment ->
                                Long.compareUnsigned(
                                        address - code.loadBias() - segment.address(),
                                        segment.memorySize())
                                    < 0));
  }

  private void checkProgram() {
    Path program = request.program();
    if (program != null
        && !finder.isLoaded(program, found.stream().map(LoadedCodeObject::loadBias).toList())) {
      remarks.add(
          "%s is not used: none of its GPU code matches the core's. It is another program, or has been rebuilt, or its kernels are all in libraries."
              .formatted(program));
    }
  }
}
