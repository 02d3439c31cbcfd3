package org.lanescope.server.dap;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.CheckKind;
import org.lanescope.core.KernelRun;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Recording;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;
import org.lanescope.server.session.Paths;

/** The attributes of a DAP launch request. */
record LaunchArguments(
    String program,
    List<String> arguments,
    Path directory,
    Map<String, String> environment,
    @Nullable Architecture architecture,
    int residentWaves,
    boolean stopOnEntry,
    boolean noDebug,
    Set<CheckKind> checks,
    @Nullable KernelRun kernel) {

  private static final String SIZE = "a string such as \"16,16\"";

  static LaunchArguments parse(Map<String, Object> attributes) {
    String program =
        attribute(attributes, "program", String.class, "a path")
            .orElseThrow(
                () ->
                    new LanescopeException(
                        "The launch has no \"program\". Give the path of a HIP executable."));
    Path directory = Paths.of(attribute(attributes, "cwd", String.class, "a path").orElse(""));
    return new LaunchArguments(
        program,
        strings(attributes.get("args"), "args"),
        directory,
        environment(attributes.get("env")),
        attribute(attributes, "arch", String.class, "a name such as \"gfx90a\"")
            .map(Architecture::ofTargetId)
            .orElse(null),
        attribute(attributes, "residentWaves", Number.class, "a number")
            .map(Number::intValue)
            .orElse(0),
        attribute(attributes, "stopOnEntry", Boolean.class, "true or false").orElse(false),
        attribute(attributes, "noDebug", Boolean.class, "true or false").orElse(false),
        checks(attributes),
        attribute(attributes, "block", String.class, SIZE)
            .map(block -> kernel(attributes, program, block))
            .orElse(null));
  }

  private static Set<CheckKind> checks(Map<String, Object> attributes) {
    Object value = attributes.get("checks");
    String list = value instanceof String one ? one : String.join(",", strings(value, "checks"));
    return list.isBlank() ? Set.of() : CheckKind.parse(list);
  }

  private static KernelRun kernel(Map<String, Object> attributes, String file, String block) {
    return new KernelRun(
        new KernelSource(
            file,
            attribute(attributes, "compiler", String.class, "a path").orElse(null),
            strings(attributes.get("compilerFlags"), "compilerFlags")),
        attribute(attributes, "kernel", String.class, "a name").orElse(""),
        KernelRun.size("grid", attribute(attributes, "grid", String.class, SIZE).orElse("1")),
        KernelRun.size("block", block),
        attribute(attributes, "lds", Number.class, "a number").map(Number::intValue).orElse(0),
        strings(attributes.get("args"), "args"),
        strings(attributes.get("save"), "save"));
  }

  /** What to inspect in place of a program to run, if the attributes name any. */
  static Optional<Recording> recording(Map<String, Object> attributes) {
    Path directory = Paths.of(attribute(attributes, "cwd", String.class, "a path").orElse(""));
    List<Path> cores = paths(attributes, "core", directory);
    Path program =
        attribute(attributes, "program", String.class, "a path")
            .map(text -> within(directory, text))
            .orElse(null);
    return cores.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Recording.Core(cores, program, paths(attributes, "codeObjects", directory)));
  }

  private static List<Path> paths(Map<String, Object> attributes, String name, Path directory) {
    Object value = attributes.get(name);
    List<String> texts = value instanceof String one ? List.of(one) : strings(value, name);
    return texts.stream().map(text -> within(directory, text)).toList();
  }

  private static Path within(Path directory, String text) {
    return Paths.of(text.startsWith("/") ? text : directory + "/" + text);
  }

  /** The attributes that a launch and an attach request share. */
  static TargetOptions targetOptions(Map<String, Object> attributes) {
    TargetChoice usual =
        attributes.get("arch") == null
                && attributes.get("residentWaves") == null
                && checks(attributes).isEmpty()
            ? TargetChoice.AUTOMATIC
            : TargetChoice.SIMULATOR;
    return new TargetOptions(
        attribute(attributes, "target", String.class, "\"simulator\" or \"gpu\"")
            .map(TargetChoice::named)
            .orElse(usual),
        null,
        attribute(attributes, "preciseMemory", Boolean.class, "true or false").orElse(false),
        attribute(attributes, "preciseAluExceptions", Boolean.class, "true or false")
            .orElse(false));
  }

  static long pid(Map<String, Object> attributes) {
    return attribute(attributes, "pid", Number.class, "a number")
        .orElseThrow(
            () ->
                new LanescopeException("The request has no \"pid\". Give the number of a process."))
        .longValue();
  }

  ProgramLaunch toLaunch(ProgramStreams streams) {
    return new ProgramLaunch(
            Stream.concat(Stream.of(program), arguments.stream()).toList(),
            directory,
            environment,
            architecture,
            residentWaves,
            streams)
        .withKernel(kernel);
  }

  private static List<String> strings(@Nullable Object value, String name) {
    return switch (value) {
      case null -> List.of();
      case List<?> list when list.stream().allMatch(String.class::isInstance) ->
          list.stream().map(String::valueOf).toList();
      default -> throw wrongType(name, "a list of strings");
    };
  }

  private static Map<String, String> environment(@Nullable Object value) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    if (value instanceof Map<?, ?> changes) {
      changes.forEach(
          (name, setting) -> {
            switch (setting) {
              case null -> environment.remove(String.valueOf(name));
              case String text -> environment.put(String.valueOf(name), text);
              default -> throw wrongType("env", "an object of strings");
            }
          });
    } else if (value != null) {
      throw wrongType("env", "an object of strings");
    }
    return environment;
  }

  private static <T> Optional<T> attribute(
      Map<String, Object> attributes, String name, Class<T> type, String expected) {
    Object value = attributes.get(name);
    if (value != null && !type.isInstance(value)) {
      throw wrongType(name, expected);
    }
    return Optional.ofNullable(value).map(type::cast);
  }

  private static LanescopeException wrongType(String name, String expected) {
    return new LanescopeException("The launch's \"" + name + "\" must be " + expected + ".");
  }
}
