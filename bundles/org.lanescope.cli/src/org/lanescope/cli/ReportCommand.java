package org.lanescope.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.lanescope.console.CrashReply;
import org.lanescope.console.Reply;
import org.lanescope.console.Sources;
import org.lanescope.console.report.AgentFormat;
import org.lanescope.console.report.HtmlReport;
import org.lanescope.core.CrashReport;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.DebuggerListener;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lanescope report}. */
@Command(
    name = "report",
    description =
        "Sum up a crash: the kernel, the line, the instruction and the lanes with a bad address.",
    footer = {
      "",
      "Examples:",
      "  lanescope report slurm-4711.out",
      "  lanescope report --code-objects ./reduce gpucore.4711"
    })
final class ReportCommand implements Callable<Integer> {
  @ArgGroup private Form form = new Form();
  @Mixin private LibraryOption library = new LibraryOption();

  @Option(
      names = "--code-objects",
      paramLabel = "PATH",
      description =
          "An executable, or a file or folder of saved code objects, for source lines. May be"
              + " repeated.")
  private List<Path> codeObjects = new ArrayList<>();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Logs or folders of logs (- is standard input), or the cores of one process.")
  private List<Path> files = new ArrayList<>();

  private static final class Form {
    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--html", description = "Print a page that loads nothing.")
    private boolean html;

    @Option(names = "--agent-format", description = "Print every wave as ROCdebug-agent does.")
    private boolean agent;
  }

  @Override
  public Integer call() {
    Backend backend = Backends.standard(library.path());
    Remarks remarks = new Remarks();
    try (Debugger debugger = new Debugger(backend.disassemblers(), remarks)) {
      debugger.open(backend.open(RecordingOptions.of(files, null, codeObjects)));
      PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
      if (form.agent) {
        remarks.messages.forEach(remark -> System.err.println("lanescope: " + remark));
        Sources sources = new Sources(List.of(Path.of("").toAbsolutePath()));
        debugger
            .processes()
            .forEach(
                process ->
                    new AgentFormat(process, sources, 0, out).write(process.target().waves()));
      } else {
        out.println(render(debugger.triage().withWarnings(remarks.messages)));
      }
      out.flush();
    }
    return 0;
  }

  private String render(CrashReport report) {
    if (form.html) {
      return HtmlReport.of(report);
    }
    Reply reply = CrashReply.of(report);
    return form.json ? DebugSession.newGson().toJson(reply.fields()) : reply.text();
  }

  /** Keeps what opening has to say. Nothing else happens to a recording. */
  private static final class Remarks implements DebuggerListener {
    private final List<String> messages = new ArrayList<>();

    @Override
    public void notice(String message) {
      messages.add(message);
    }
  }
}
