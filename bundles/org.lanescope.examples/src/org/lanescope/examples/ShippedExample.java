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

/** The example's files as this bundle holds them. */
final class ShippedExample {
  static final String SOURCE = "pairs.hip";
  static final String PROGRAM = "pairs";

  private static final String MAKEFILE = "Makefile";
  private static final String README = "README.md";

  private ShippedExample() {}

  /** Copies the program last, so that make finds it up to date. */
  static void copyTo(IProject project) throws CoreException {
    for (String name : List.of(README, MAKEFILE, SOURCE)) {
      project.getFile(name).create(read("example/" + name), IResource.NONE, null);
    }
    copyProgramTo(project);
  }

  static void copyProgramTo(IProject project) throws CoreException {
    IFile program = project.getFile(PROGRAM);
    program.write(read("prebuilt/" + PROGRAM), true, true, false, null);
    var attributes = new ResourceAttributes();
    attributes.setExecutable(true);
    program.setResourceAttributes(attributes);
  }

  /** Whether the shipped program was built from what the project now holds. */
  static boolean isUnchangedIn(IProject project) throws CoreException {
    for (String name : List.of(MAKEFILE, SOURCE)) {
      IFile file = project.getFile(name);
      if (!file.exists() || !Arrays.equals(file.readAllBytes(), read("example/" + name))) {
        return false;
      }
    }
    return true;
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
