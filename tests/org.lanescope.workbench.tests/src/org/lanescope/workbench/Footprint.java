package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lanescope.testkit.Command;
import org.lanescope.workbench.harness.Ui;

/** What a running launch has put on the machine. */
public record Footprint(ProcessHandle engine, List<ProcessHandle> programs, Path folder) {
  private static final String FOLDER_OPTION = "-Djava.io.tmpdir=";

  /** Of the one launch that this workbench runs. */
  static Footprint take() {
    ProcessHandle engine = engines().getFirst();
    Path folder =
        arguments(engine)
            .filter(argument -> argument.startsWith(FOLDER_OPTION))
            .map(argument -> Path.of(argument.substring(FOLDER_OPTION.length())))
            .findFirst()
            .orElseThrow();
    var footprint = new Footprint(engine, engine.descendants().toList(), folder);
    assertThat(footprint.programs).isNotEmpty();
    assertThat(folder).exists();
    return footprint;
  }

  public static List<ProcessHandle> engines() {
    return ProcessHandle.current()
        .children()
        .filter(child -> arguments(child).anyMatch(each -> each.startsWith(FOLDER_OPTION)))
        .toList();
  }

  private static Stream<String> arguments(ProcessHandle process) {
    return Arrays.stream(process.info().commandLine().orElse("").split(" "));
  }

  void freezeEngine() {
    Command.output("sh", "-c", "kill -STOP " + engine.pid());
  }

  /** A process that has died but waits to be reaped has no command. */
  void awaitGone() {
    Ui.waitFor(
        "all processes to end",
        () ->
            Stream.concat(Stream.of(engine), programs.stream())
                .filter(process -> process.isAlive() && process.info().command().isPresent())
                .toList(),
        List::isEmpty);
    assertThat(folder).doesNotExist();
  }
}
