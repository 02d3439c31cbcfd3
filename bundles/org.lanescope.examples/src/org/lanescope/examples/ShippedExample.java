package org.lanescope.examples;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourceAttributes;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;

/** The examples, and their files as this bundle holds them. */
public enum ShippedExample {
  /** A first kernel, whose even and odd work-items diverge. */
  PAIRS("pairs", "example/", "hip-example"),
  /** A kernel of nested templates, a lambda and inlined calls. */
  TEMPLATES("sharpen", "example/templates/", "hip-templates"),
  /** A reduction, for the checks and for going back. */
  REDUCTION("reduce", "example/reduction/", "hip-reduction");

  private static final String MAKEFILE = "Makefile";
  private static final String README = "README.md";

  private final String program;
  private final String folder;
  private final String projectName;

  ShippedExample(String program, String folder, String projectName) {
    this.program = program;
    this.folder = folder;
    this.projectName = projectName;
  }

  /** The example that a project was made from, as its Makefile tells: by its source. */
  static ShippedExample of(IProject project) {
    return Arrays.stream(values())
        .filter(example -> project.getFile(example.source()).exists())
        .findFirst()
        .orElse(PAIRS);
  }

  String source() {
    return program + ".hip";
  }

  String program() {
    return program;
  }

  String projectName() {
    return projectName;
  }

  /** Copies the program last, so that make finds it up to date. */
  void copyTo(IProject project) throws CoreException {
    for (String name : List.of(README, MAKEFILE, source())) {
      project.getFile(name).create(original(name), IResource.NONE, null);
    }
    copyProgramTo(project);
  }

  void copyProgramTo(IProject project) throws CoreException {
    IFile file = project.getFile(program);
    file.write(read("prebuilt/" + program), true, true, false, null);
    var attributes = new ResourceAttributes();
    attributes.setExecutable(true);
    file.setResourceAttributes(attributes);
  }

  /** Whether the shipped program was built from what the project now holds. */
  boolean isUnchangedIn(IProject project) throws CoreException {
    for (String name : List.of(MAKEFILE, source())) {
      IFile file = project.getFile(name);
      if (!file.exists() || !Arrays.equals(file.readAllBytes(), original(name))) {
        return false;
      }
    }
    return true;
  }

  /** One Makefile serves all examples. */
  private byte[] original(String name) throws CoreException {
    return read((name.equals(MAKEFILE) ? PAIRS.folder : folder) + name);
  }

  private static byte[] read(String path) throws CoreException {
    try (InputStream content = ShippedExample.class.getResourceAsStream("/" + path)) {
      if (content == null) {
        throw new IOException("the file is missing");
      }
      return content.readAllBytes();
    } catch (IOException e) {
      String message = "Cannot read the example's %s: %s. Install Lanescope again.";
      throw new CoreException(Status.error(message.formatted(path, e.getMessage()), e));
    }
  }
}
