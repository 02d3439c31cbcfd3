package org.lanescope.launch.ui;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;

/** One attribute of a launch configuration, in a row of a {@link FormTab}. */
interface Field {
  void show(ILaunchConfiguration configuration) throws CoreException;

  /** Leaves a default out, so that looking at a tab does not change a configuration. */
  void applyTo(ILaunchConfigurationWorkingCopy configuration);

  /** Why the configuration, to which this field has been applied, cannot be launched. */
  default Optional<String> problem(ILaunchConfiguration configuration) {
    return Optional.empty();
  }

  static Optional<String> firstProblem(List<Field> fields, ILaunchConfiguration configuration) {
    return fields.stream().flatMap(field -> field.problem(configuration).stream()).findFirst();
  }
}
