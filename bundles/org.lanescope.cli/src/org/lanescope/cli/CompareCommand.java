package org.lanescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lanescope.console.ComparisonReply;
import org.lanescope.console.Reply;
import org.lanescope.core.Recording;
import org.lanescope.debugger.triage.Comparer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lanescope compare}. */
@Command(
    name = "compare",
    description =
        "Compare two snapshots, logs or cores: which waves moved, what changed, and who is missing"
            + " from a barrier.",
    footer = {"", "Example:", "  lanescope compare first.lanescope second.lanescope"})
final class CompareCommand implements Runnable {
  @Mixin private LibraryOption library = new LibraryOption();

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Parameters(arity = "2", paramLabel = "FILE", description = "The earlier one, then the later.")
  private List<Path> files = new ArrayList<>();

  @Override
  public void run() {
    List<Recording> recordings =
        files.stream().map(file -> RecordingOptions.of(List.of(file), null, List.of())).toList();
    Reply reply =
        ComparisonReply.of(
            Comparer.compare(
                Backends.standard(library.path()), recordings.getFirst(), recordings.getLast()));
    System.out.println(json ? DebugSession.newGson().toJson(reply.fields()) : reply.text());
  }
}
