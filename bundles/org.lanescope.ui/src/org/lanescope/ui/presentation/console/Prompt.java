package org.lanescope.ui.presentation.console;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.CommandLine;
import org.lanescope.protocol.ValueRequests.CommandOutput;
import org.lanescope.protocol.Wire;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Words;

/** Sends typed commands to the engine, one after the other. Confined to the UI thread. */
public final class Prompt {
  private static final int MOST_LISTED = 100;

  private final Scheduler scheduler;
  private final Debuggee debuggee;
  private final Terminal terminal;
  private final History history;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

  /** What the prompt needs of a session. Any thread may call it. */
  public interface Debuggee {
    Engine engine();

    Optional<Focus> focus();

    CompletableFuture<Void> focusOn(Focus focus);
  }

  /** Where the prompt is shown. Called on the UI thread. */
  public interface Terminal {
    void print(Voice voice, String lines);

    /** What has been typed, up to the caret. */
    String typed();

    /** Replaces what {@link #typed} gives. */
    void retype(String text);
  }

  /** Who speaks in a part of the transcript. */
  public enum Voice {
    COMMAND,
    ANSWER,
    NOTICE,
    ERROR
  }

  public Prompt(Scheduler scheduler, Debuggee debuggee, Terminal terminal, Settings settings) {
    this.scheduler = scheduler;
    this.debuggee = debuggee;
    this.terminal = terminal;
    this.history = new History(settings);
  }

  /** Names the focus, such as "(wave 3:25)". */
  public String label() {
    return debuggee
        .focus()
        .map(
            at ->
                "(wave %s:%d%s)"
                    .formatted(at.wave(), at.lane(), at.frame() == 0 ? "" : " #" + at.frame()))
        .orElse("(lanescope)");
  }

  /** Runs each line of the text, in the focus that the one before it has left. */
  public void submit(String text) {
    for (String line : text.lines().map(String::strip).filter(each -> !each.isEmpty()).toList()) {
      history.add(line);
      last = last.thenComposeAsync(_ -> run(line), scheduler::inBackground);
    }
  }

  public String older(String typed) {
    return history.move(1, typed);
  }

  public String newer(String typed) {
    return history.move(-1, typed);
  }

  /** Types what all candidates begin with. If that adds nothing, lists them. */
  public void complete() {
    String typed = terminal.typed();
    scheduler.inBackground(
        () ->
            debuggee
                .engine()
                .complete(new CommandLine(debuggee.focus().orElse(null), typed))
                .thenAccept(found -> scheduler.onUi(() -> offer(typed, found))));
  }

  private void offer(String typed, Completions found) {
    List<String> candidates = found.candidates();
    if (candidates.isEmpty() || !typed.equals(terminal.typed())) {
      return;
    }
    String shared = candidates.stream().reduce(Prompt::commonPrefix).orElseThrow();
    String completed = typed.substring(0, found.start()) + shared;
    if (completed.length() > typed.length()) {
      terminal.retype(completed);
    } else if (candidates.size() > 1) {
      int rest = candidates.size() - MOST_LISTED;
      terminal.print(
          Voice.NOTICE,
          candidates.stream().limit(MOST_LISTED).collect(Collectors.joining("  "))
              + (rest > 0 ? "  and " + Words.number(rest) + " more" : ""));
    }
  }

  private static String commonPrefix(String one, String other) {
    int mismatch = Arrays.mismatch(one.toCharArray(), other.toCharArray());
    return mismatch < 0 ? one : one.substring(0, mismatch);
  }

  private CompletableFuture<Void> run(String line) {
    Optional<Focus> before = debuggee.focus();
    print(Voice.COMMAND, label() + " " + line);
    return debuggee
        .engine()
        .command(new CommandLine(before.orElse(null), line))
        .thenCompose(output -> show(output, before))
        .exceptionally(
            refusal -> {
              print(Voice.ERROR, Wire.messageOf(refusal));
              return null;
            });
  }

  /** A command that ran the program leaves the focus to the next stop. */
  private CompletableFuture<Void> show(CommandOutput output, Optional<Focus> before) {
    if (!output.text().isEmpty()) {
      print(Voice.ANSWER, output.text());
    }
    Focus after = output.focus();
    return after == null || before.equals(Optional.of(after))
        ? CompletableFuture.allOf()
        : debuggee.focusOn(after);
  }

  private void print(Voice voice, String lines) {
    scheduler.onUi(() -> terminal.print(voice, lines));
  }
}
