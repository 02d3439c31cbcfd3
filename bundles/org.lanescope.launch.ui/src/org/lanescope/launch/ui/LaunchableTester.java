package org.lanescope.launch.ui;

import org.eclipse.cdt.core.model.CoreModel;
import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;

/** Decides where Debug As and Run As offer "AMD GPU Application". */
public final class LaunchableTester extends PropertyTester {
  @Override
  public boolean test(Object receiver, String property, Object[] arguments, Object expected) {
    return switch (receiver) {
      case IProject project -> CoreModel.hasCNature(project) || isConfigured(project);
      case IFile file ->
          isHipSource(file)
              || Programs.isBinary(file)
              || CoreModel.isTranslationUnit(file) && isConfigured(file.getProject());
      default -> false;
    };
  }

  private static boolean isHipSource(IFile file) {
    return file.getName().endsWith(".hip") || file.getName().contains(".hip.");
  }

  private static boolean isConfigured(IProject project) {
    return !Configurations.of(project).isEmpty();
  }
}
