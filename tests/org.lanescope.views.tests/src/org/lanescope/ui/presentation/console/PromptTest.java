package org.lanescope.ui.presentation.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.CommandLine;
import org.lanescope.protocol.ValueRequests.CommandOutput;
import org.lanescope.ui.presentation.Stage;

/** The prompt on an engine that knows {@code lane N} and {@code print $_lane}. */
class PromptTest implements Prompt.Debuggee, Prompt.Terminal {
  private final Stage<Object> stage = new Stage<>();
  private final Prompt prompt = new Prompt(stage, this, this, stage);
  private final List<String> transcript = new ArrayList<>();
  private Focus focus = new Focus(new WaveId(3), 0, 0);
  private String typed = "";

  @BeforeEach
  void scriptTheEngine() {
    stage.answer("command", CommandLine.class, PromptTest::run);
    stage.answer(
        "complete",
        CommandLine.class,
        line -> {
          int start = line.line().lastIndexOf(' ') + 1;
          String word = line.line().substring(start);
          return new Completions(
              start,
              Stream.of("pixel", "pixels", "range").filter(each -> each.startsWith(word)).toList());
        });
  }

  @Test
  void eachCommandRunsInTheFocusThatTheLastOneLeft() {
    prompt.submit("lane 7\nnonsense\n\nprint $_lane");
    stage.settle();

    assertThat(transcript)
        .containsExactly(
            "COMMAND (wave 3:0) lane 7",
            "COMMAND (wave 3:7) nonsense",
            "ERROR Unknown command.\nnonsense\n^",
            "COMMAND (wave 3:7) print $_lane",
            "ANSWER 7");
    assertThat(focus.lane()).isEqualTo(7);
  }

  @Test
  void theHistoryOutlastsThePromptAndGivesTheDraftBack() {
    prompt.submit("lane 1\nlane 2\nlane 1");
    var next = new Prompt(stage, this, this, stage);

    assertThat(
            List.of(
                next.older("dra"), next.older(""), next.older(""), next.newer(""), next.newer("")))
        .containsExactly("lane 1", "lane 2", "lane 2", "lane 1", "dra");
  }

  @Test
  void completesWhatIsCertainAndThenListsTheRest() {
    typed = "print p";
    prompt.complete();
    stage.settle();
    assertThat(typed).isEqualTo("print pixel");
    assertThat(transcript).isEmpty();

    prompt.complete();
    stage.settle();
    assertThat(transcript).containsExactly("NOTICE pixel  pixels");
  }

  @Test
  void aLateCompletionLeavesWhatWasTypedMeanwhile() {
    typed = "print r";
    prompt.complete();
    typed = "print row";
    stage.settle();

    assertThat(typed).isEqualTo("print row");
  }

  private static CommandOutput run(CommandLine line) {
    if (line.line().startsWith("lane ")) {
      return new CommandOutput(
          "", line.focus().withLane(Integer.parseInt(line.line().substring(5))));
    }
    if (line.line().equals("print $_lane")) {
      return new CommandOutput(Integer.toString(line.focus().lane()), line.focus());
    }
    throw new LanescopeException("Unknown command.\n" + line.line() + "\n^");
  }

  @Override
  public Engine engine() {
    return stage.engine();
  }

  @Override
  public Optional<Focus> focus() {
    return Optional.of(focus);
  }

  @Override
  public CompletableFuture<Void> focusOn(Focus next) {
    return CompletableFuture.runAsync(() -> focus = next, stage::inBackground);
  }

  @Override
  public void print(Prompt.Voice voice, String lines) {
    transcript.add(voice + " " + lines);
  }

  @Override
  public String typed() {
    return typed;
  }

  @Override
  public void retype(String text) {
    typed = text;
  }
}
