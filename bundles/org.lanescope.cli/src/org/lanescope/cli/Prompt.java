package org.lanescope.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.lanescope.core.Completions;

/** Reads commands at a terminal, with editing, history and completion. */
final class Prompt {
  private final DebugSession session;

  Prompt(DebugSession session) {
    this.session = session;
  }

  /** Runs the first commands, then the user's, until they quit. */
  void interact(List<String> firstCommands) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).ffm(true).build()) {
      terminal.handle(Terminal.Signal.INT, _ -> session.interrupt());
      session.shieldProgramFromInterrupts();
      firstCommands.forEach(session::execute);
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .completer((_, line, candidates) -> complete(line, candidates))
              .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
              // "!" and "\" belong to expressions and paths.
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .build();
      String repeated = "";
      while (!session.isOver()) {
        String ifEmpty = repeated;
        String line =
            Objects.requireNonNullElse(session.awaitLine(() -> read(reader, ifEmpty)), "quit");
        session.execute(line);
        repeated = session.console().repeats(line) ? line : "";
      }
      // Closing the terminal can block while the JVM exits, and the program must not wait for that.
      session.close();
    }
  }

  /** JLine replaces whole words, and ours may be the end of one, as in {@code tile.wi}. */
  private void complete(ParsedLine line, List<Candidate> candidates) {
    String typed = line.line().substring(0, line.cursor());
    Completions found = session.complete(typed);
    int wordStart = Math.min(line.cursor() - line.wordCursor(), found.start());
    boolean isFirstWord = typed.substring(0, found.start()).isBlank();
    for (String name : found.candidates()) {
      String word = typed.substring(wordStart, found.start()) + name;
      candidates.add(new Candidate(word, name, null, null, null, null, isFirstWord));
    }
  }

  private static String read(LineReader reader, String ifEmpty) {
    try {
      String line = reader.readLine("(lanescope) ");
      return line.isBlank() ? ifEmpty : line;
    } catch (UserInterruptException _) {
      return "";
    } catch (EndOfFileException _) {
      return "quit";
    }
  }
}
