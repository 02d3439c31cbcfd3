package org.lanescope.launch.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.cdt.utils.elf.Elf;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Finds what can be launched. It asks the files, since a project need not be one of CDT's. */
final class Programs {
  private Programs() {}

  /** Whether this is an executable ELF file. It reads four bytes, so menus may ask. */
  static boolean isBinary(IResource resource) {
    IPath location = resource.getLocation();
    if (location == null
        || !Files.isRegularFile(location.toPath())
        || !Files.isExecutable(location.toPath())) {
      return false;
    }
    try (var content = Files.newInputStream(location.toPath())) {
      byte[] magic = content.readNBytes(4);
      return magic.length == 4 && Elf.isElfHeader(magic);
    } catch (IOException _) {
      return false;
    }
  }

  /**
   * A project's programs that hold GPU code. If none does, all of its programs, since their kernels
   * may be in a library.
   */
  static List<IFile> in(IProject project, IProgressMonitor monitor) throws CoreException {
    List<IFile> programs = new ArrayList<>();
    project.accept(
        resource -> {
          if (monitor.isCanceled()) {
            throw new OperationCanceledException();
          }
          if (resource instanceof IFile file && isBinary(file) && hasSection(file, ".interp")) {
            programs.add(file);
          }
          // CMake keeps the programs with which it tried the compiler.
          return !resource.getName().equals("CMakeFiles");
        });
    List<IFile> withKernels =
        programs.stream().filter(program -> hasSection(program, ".hip_fatbin")).toList();
    return withKernels.isEmpty() ? programs : withKernels;
  }

  private static boolean hasSection(IFile binary, String name) {
    try {
      var elf = new Elf(binary.getLocation().toOSString());
      try {
        return elf.getSectionByName(name) != null;
      } finally {
        elf.dispose();
      }
    } catch (IOException | IndexOutOfBoundsException _) {
      // A damaged file is not offered.
      return false;
    }
  }
}
