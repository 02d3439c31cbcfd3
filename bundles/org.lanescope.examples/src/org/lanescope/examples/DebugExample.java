package org.lanescope.examples;

import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/**
 * Debugs the first example, for the cheat sheet. Eclipse's own Debug would not do: with the cheat
 * sheet active it starts whatever was launched last.
 */
public final class DebugExample extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    try {
      ExampleProject example =
          choose(Adapters.adapt(HandlerUtil.getActiveEditorInput(event), IFile.class));
      ILaunchConfiguration configuration =
          example
              .launchConfiguration()
              .orElseThrow(
                  () -> missing(example.project().getName() + " has no launch configuration."));
      DebugUITools.launch(configuration, ILaunchManager.DEBUG_MODE);
      return null;
    } catch (CoreException e) {
      throw new ExecutionException(e.getStatus().getMessage(), e);
    }
  }

  /** Of several copies, the one in the editor. */
  private static ExampleProject choose(@Nullable IFile edited)
      throws CoreException, ExecutionException {
    List<ExampleProject> copies =
        ExampleProject.all().stream()
            .filter(example -> ShippedExample.of(example.project()) == ShippedExample.PAIRS)
            .toList();
    if (copies.isEmpty()) {
      throw missing("The example is not open.");
    }
    return copies.stream()
        .filter(example -> example.source().equals(edited))
        .findFirst()
        .orElse(copies.getFirst());
  }

  private static ExecutionException missing(String cause) {
    return new ExecutionException(
        cause + " Make the example with File > New > Example > HIP Example Project.");
  }
}
