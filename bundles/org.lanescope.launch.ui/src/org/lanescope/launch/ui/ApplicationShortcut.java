package org.lanescope.launch.ui;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut2;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.operation.IRunnableWithProgress;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.statushandlers.StatusManager;
import org.jspecify.annotations.Nullable;

/** Debug As and Run As on a binary, a project or a source file. It reuses a configuration. */
public final class ApplicationShortcut implements ILaunchShortcut2 {
  private static final String TITLE = "AMD GPU Application";

  @Override
  public void launch(ISelection selection, String mode) {
    launch(getLaunchableResource(selection), mode);
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    launch(getLaunchableResource(editor), mode);
  }

  @Override
  public ILaunchConfiguration[] getLaunchConfigurations(ISelection selection) {
    return configurationsOf(getLaunchableResource(selection));
  }

  @Override
  public ILaunchConfiguration[] getLaunchConfigurations(IEditorPart editor) {
    return configurationsOf(getLaunchableResource(editor));
  }

  @Override
  public @Nullable IResource getLaunchableResource(ISelection selection) {
    return selection instanceof IStructuredSelection elements
        ? Adapters.adapt(elements.getFirstElement(), IResource.class)
        : null;
  }

  @Override
  public @Nullable IResource getLaunchableResource(IEditorPart editor) {
    return Adapters.adapt(editor.getEditorInput(), IResource.class);
  }

  private static ILaunchConfiguration[] configurationsOf(@Nullable IResource resource) {
    return resource == null
        ? new ILaunchConfiguration[0]
        : Configurations.of(resource).toArray(ILaunchConfiguration[]::new);
  }

  private static void launch(@Nullable IResource resource, String mode) {
    if (resource == null) {
      inform("Select a program, a project or one of its source files first.");
      return;
    }
    try {
      configurationFor(resource).ifPresent(chosen -> DebugUITools.launch(chosen, mode));
    } catch (CoreException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
    } catch (InterruptedException _) {
      // The user cancelled the search.
    }
  }

  private static Optional<ILaunchConfiguration> configurationFor(IResource resource)
      throws CoreException, InterruptedException {
    List<ILaunchConfiguration> existing = Configurations.of(resource);
    if (!existing.isEmpty()) {
      return choose("Choose a launch configuration:", existing, ILaunchConfiguration::getName);
    }
    if (resource instanceof IFile file && Programs.isBinary(file)) {
      return Optional.of(Configurations.create(file));
    }
    Optional<IFile> program = chooseProgram(resource.getProject());
    return program.isPresent() ? configurationFor(program.get()) : Optional.empty();
  }

  private static Optional<IFile> chooseProgram(IProject project)
      throws CoreException, InterruptedException {
    List<IFile> programs = search(project);
    if (programs.isEmpty()) {
      inform(
          "The project %s holds no program. Build it, refresh it (F5) and try again."
              .formatted(project.getName()));
      return Optional.empty();
    }
    return choose("Choose a program:", programs, file -> file.getProjectRelativePath().toString());
  }

  private static List<IFile> search(IProject project) throws CoreException, InterruptedException {
    List<IFile> programs = new ArrayList<>();
    IRunnableWithProgress search =
        monitor -> {
          try {
            programs.addAll(Programs.in(project, monitor));
          } catch (CoreException e) {
            throw new InvocationTargetException(e);
          }
        };
    try {
      PlatformUI.getWorkbench().getProgressService().busyCursorWhile(search);
    } catch (InvocationTargetException e) {
      throw new CoreException(
          Status.error(
              "Cannot search %s for programs.".formatted(project.getName()), e.getCause()));
    }
    return programs;
  }

  /** Asks only if there is a choice. */
  private static <T> Optional<T> choose(String request, List<T> choices, Function<T, String> name) {
    if (choices.size() == 1) {
      return Optional.of(choices.getFirst());
    }
    var labels =
        LabelProvider.createTextProvider(choice -> name.apply(choices.get((Integer) choice)));
    var dialog = new ElementListSelectionDialog(shell(), labels);
    dialog.setTitle(TITLE);
    dialog.setMessage(request);
    dialog.setElements(IntStream.range(0, choices.size()).boxed().toArray());
    return dialog.open() == Window.OK
        ? Optional.of(choices.get((Integer) dialog.getFirstResult()))
        : Optional.empty();
  }

  private static void inform(String message) {
    MessageDialog.openInformation(shell(), TITLE, message);
  }

  private static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }
}
