package org.lanescope.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.core.IMarkerGenerator;
import org.eclipse.cdt.core.model.ICModelMarker;
import org.eclipse.cdt.core.resources.ACBuilder;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.jspecify.annotations.Nullable;

/**
 * Runs make when the example has changed. An unchanged example needs neither make nor a compiler,
 * and a changed one that cannot be built gets an error, so that a launch asks before it runs old
 * code.
 */
public final class ExampleBuilder extends ACBuilder {
  static final String ID = "org.lanescope.examples.builder";

  private static final String STALE = "The program could not be rebuilt, so it lacks your changes.";

  @Override
  protected IProject @Nullable [] build(
      int kind, @Nullable Map<String, String> arguments, IProgressMonitor monitor)
      throws CoreException {
    removeProblems();
    try {
      if (!isUpToDate()) {
        rebuild(monitor);
      }
    } catch (IOException e) {
      throw new CoreException(Status.error("Cannot build the example: " + e.getMessage(), e));
    }
    return null;
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    removeProblems();
    getProject().getFile(example().program()).delete(true, monitor);
  }

  private void rebuild(IProgressMonitor monitor) throws CoreException, IOException {
    IProject project = getProject();
    try (var make = new Make(project, this)) {
      boolean built = make.run(monitor);
      project.refreshLocal(IResource.DEPTH_INFINITE, null);
      if (built) {
        return;
      }
      if (example().isUnchangedIn(project)) {
        example().copyProgramTo(project);
        removeProblems();
        make.say("The example is unchanged, so its ready-built program is used.");
      } else {
        markAsStale();
        make.say(STALE);
      }
    }
  }

  private void markAsStale() {
    IFile source = getProject().getFile(example().source());
    IResource place = source.exists() ? source : getProject();
    String message = STALE + " The build console says why.";
    addMarker(place, 0, message, IMarkerGenerator.SEVERITY_ERROR_BUILD, null);
  }

  /** Errs towards false, since make knows better what the program depends on. */
  private boolean isUpToDate() throws IOException {
    Path folder = getProject().getLocation().toPath();
    Path program = folder.resolve(example().program());
    if (!Files.isExecutable(program)) {
      return false;
    }
    FileTime built = Files.getLastModifiedTime(program);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(found -> mayBeInput(folder.relativize(found))).toList()) {
        if (Files.isRegularFile(file) && Files.getLastModifiedTime(file).compareTo(built) > 0) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean mayBeInput(Path relative) {
    String name = relative.toString();
    return !name.startsWith(".") && !name.endsWith(".launch") && !name.endsWith(".md");
  }

  private void removeProblems() throws CoreException {
    getProject()
        .deleteMarkers(ICModelMarker.C_MODEL_PROBLEM_MARKER, false, IResource.DEPTH_INFINITE);
  }

  private ShippedExample example() {
    return ShippedExample.of(getProject());
  }
}
