package org.lanescope.report.read;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectSearch;
import org.lanescope.core.CodeExcerpt;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.corefile.driver.CodeObjectUri;

/** Finds the files of the code objects that logs name. It only ever reads them. */
final class CodeMatcher {
  private static final String SAVED_FOLDER = "code-objects";
  private static final int MAX_NAMED = 3;

  private final Disassembler.Provider decoders;
  private final boolean placesGiven;
  private final Set<Path> folders = new LinkedHashSet<>();
  private final CodeObjectSearch search;
  private final Set<String> remarks = new LinkedHashSet<>();

  CodeMatcher(Recording.Log request, List<Path> logs, Disassembler.Provider decoders) {
    this.decoders = decoders;
    Set<Path> places = new LinkedHashSet<>(request.codeObjects());
    Optional.ofNullable(request.program()).ifPresent(places::add);
    CodeObjectSearch.requireAll(places);
    placesGiven = !places.isEmpty();
    for (Path log : logs) {
      Optional.ofNullable(log.toAbsolutePath().getParent()).ifPresent(folders::add);
    }
    folders.stream()
        .map(folder -> folder.resolve(SAVED_FOLDER))
        .filter(Files::isDirectory)
        .forEach(places::add);
    places.stream().filter(Files::isDirectory).forEach(folders::add);
    search = new CodeObjectSearch(List.copyOf(places));
  }

  LoggedCode match(Dump dump) {
    Map<Excerpt.Load, List<CodeExcerpt>> loads = new LinkedHashMap<>();
    for (Excerpt excerpt : dump.excerpts.values()) {
      excerpt
          .load()
          .ifPresent(
              load ->
                  excerpt
                      .code()
                      .ifPresent(loads.computeIfAbsent(load, _ -> new ArrayList<>())::add));
    }
    if (placesGiven && loads.isEmpty() && !dump.waves.isEmpty()) {
      remark(
          "The code objects are not used for waves whose disassembly is missing: only that tells"
              + " where their code was loaded.");
    }
    LoggedCode code = new LoggedCode();
    loads.forEach(
        (load, excerpts) ->
            find(new CodeCheck(load, excerpts, decoders))
                .ifPresent(object -> code.add(object, load.start())));
    return code;
  }

  List<String> remarks() {
    return Stream.concat(search.problems().stream(), remarks.stream()).toList();
  }

  /**
   * What the agent saved comes first, then what the user named, then the file that the log names.
   */
  private Optional<CodeObject> find(CodeCheck check) {
    String uri = check.load().uri();
    String savedName = uri.replaceAll("[:/#?&=]", "_");
    Optional<CodeObject> found =
        best(check, folders.stream().flatMap(folder -> saved(folder, savedName)))
            .or(
                () ->
                    best(
                        check,
                        search.candidates().stream()
                            .filter(each -> each.origin().endsWith(savedName))))
            .or(() -> best(check, search.candidates().stream()))
            .or(() -> best(check, named(uri)));
    if (found.isEmpty() && placesGiven) {
      remark(
          "Nothing that was given matches the code object %s, so it has no source lines. It is of another program, or that has been rebuilt."
              .formatted(uri));
    }
    return found;
  }

  private static Stream<CodeObject> saved(Path folder, String name) {
    try {
      return CodeObjectSearch.in(folder.resolve(name)).stream();
    } catch (InvalidPathException _) {
      return Stream.empty();
    }
  }

  private Stream<CodeObject> named(String uri) {
    try {
      return CodeObjectUri.parse(uri).orElse(null) instanceof CodeObjectUri.InFile place
          ? search.at(place.path(), place.offset(), place.size()).stream()
          : Stream.empty();
    } catch (LanescopeException _) {
      return Stream.empty();
    }
  }

  /** The one that fits best, unless a different one fits as well. */
  private Optional<CodeObject> best(CodeCheck check, Stream<CodeObject> candidates) {
    Map<CodeCheck.Fit, List<CodeObject>> byFit =
        candidates.collect(Collectors.groupingBy(check::fit));
    List<CodeObject> fitting =
        byFit.getOrDefault(
            CodeCheck.Fit.INSTRUCTIONS, byFit.getOrDefault(CodeCheck.Fit.LAYOUT, List.of()));
    if (fitting.stream().anyMatch(each -> each.image().mismatch(fitting.getFirst().image()) >= 0)) {
      remark(
          "Several different code objects fit %s. Name only the one that ran."
              .formatted(check.load().uri()));
      return Optional.empty();
    }
    return fitting.stream().findFirst();
  }

  private void remark(String sentence) {
    if (remarks.size() < MAX_NAMED) {
      remarks.add(sentence);
    }
  }
}
