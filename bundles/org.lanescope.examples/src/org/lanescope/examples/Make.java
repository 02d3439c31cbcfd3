package org.lanescope.examples;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.cdt.core.CCorePlugin;
import org.eclipse.cdt.core.CommandLauncher;
import org.eclipse.cdt.core.ErrorParserManager;
import org.eclipse.cdt.core.ICommandLauncher;
import org.eclipse.cdt.core.IMarkerGenerator;
import org.eclipse.cdt.core.resources.IConsole;
import org.eclipse.cdt.utils.PathUtil;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** One run of make, shown in CDT's build console, with its errors turned into markers. */
final class Make implements Closeable {
  private static final String[] ERROR_PARSERS = {
    "org.eclipse.cdt.core.GmakeErrorParser",
    "org.eclipse.cdt.core.GCCErrorParser",
    "org.eclipse.cdt.core.GLDErrorParser"
  };

  private final IProject project;
  private final ErrorParserManager output;
  private final OutputStream remarks;

  Make(IProject project, IMarkerGenerator markers) throws CoreException {
    this.project = project;
    IConsole console = CCorePlugin.getDefault().getConsole();
    console.start(project);
    remarks = console.getInfoStream();
    output = new ErrorParserManager(project, project.getLocationURI(), markers, ERROR_PARSERS);
    output.setOutputStream(console.getOutputStream());
  }

  /** Tells whether make ran and succeeded. */
  boolean run(IProgressMonitor monitor) throws CoreException, IOException {
    IPath program = PathUtil.findProgramLocation("make", null);
    if (program == null) {
      say("make was not found. Install it and a HIP compiler: README.md gives the command.");
      return false;
    }
    var launcher = new CommandLauncher();
    launcher.setProject(project);
    Process make =
        launcher.execute(program, new String[0], environment(), project.getLocation(), monitor);
    if (make == null) {
      say("Cannot run make: " + launcher.getErrorMessage());
      return false;
    }
    make.getOutputStream().close();
    if (launcher.waitAndRead(output, output, monitor) == ICommandLauncher.COMMAND_CANCELED) {
      throw new OperationCanceledException();
    }
    return make.onExit().join().exitValue() == 0;
  }

  void say(String line) throws IOException {
    remarks.write((line + "\n").getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public void close() throws IOException {
    output.close();
    remarks.close();
  }

  private static String[] environment() {
    Map<String, String> variables = new HashMap<>(System.getenv());
    // The error parsers read English.
    variables.put("LANGUAGE", "en");
    return variables.entrySet().stream()
        .map(variable -> variable.getKey() + "=" + variable.getValue())
        .toArray(String[]::new);
  }
}
