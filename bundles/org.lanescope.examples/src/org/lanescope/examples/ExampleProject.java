package org.lanescope.examples;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.cdt.core.CCProjectNature;
import org.eclipse.cdt.core.CCorePlugin;
import org.eclipse.cdt.core.CProjectNature;
import org.eclipse.cdt.core.model.CoreModel;
import org.eclipse.cdt.core.settings.model.ICProjectDescription;
import org.eclipse.cdt.core.settings.model.extension.impl.CDataFactory;
import org.eclipse.cdt.core.settings.model.extension.impl.CDefaultConfigurationData;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.ICBreakpointType;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.TextSelection;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;
import org.lanescope.launch.LaunchAttributes;

/** A project that holds the example, with its launch configuration and its breakpoint. */
public record ExampleProject(IProject project) {
  private static final String ELF_PARSER = "org.eclipse.cdt.core.ELF";
  private static final String BREAKPOINT_COMMENT = "// The breakpoint";

  /** The first open project that was made from the example, whatever it is now called. */
  public static Optional<ExampleProject> find() throws CoreException {
    return all().stream().findFirst();
  }

  static List<ExampleProject> all() throws CoreException {
    List<ExampleProject> examples = new ArrayList<>();
    for (IProject project : workspace().getRoot().getProjects()) {
      if (project.isOpen() && hasExampleBuilder(project)) {
        examples.add(new ExampleProject(project));
      }
    }
    return examples;
  }

  /** A name that no project, and no folder of the workspace, has. */
  public static String freeName(ShippedExample shipped) {
    String name = shipped.projectName();
    for (int number = 2; obstacle(name, null).isPresent(); number++) {
      name = shipped.projectName() + "-" + number;
    }
    return name;
  }

  /**
   * Why the example cannot be made there without touching the user's files.
   *
   * @param location null for a folder in the workspace
   */
  static Optional<String> obstacle(String name, @Nullable URI location) {
    if (workspace().getRoot().getProject(name).exists()) {
      return Optional.of("The project %s exists already. Choose another name.".formatted(name));
    }
    if (location != null && !"file".equals(location.getScheme())) {
      return Optional.of("The example must be in a local folder, so that it can run.");
    }
    Path folder =
        location == null
            ? workspace().getRoot().getLocation().append(name).toPath()
            : Path.of(location);
    String[] content = folder.toFile().list();
    if (Files.exists(folder) && (content == null || content.length > 0)) {
      return Optional.of(
          "%s is in use. Choose another name, or an empty folder.".formatted(folder));
    }
    return Optional.empty();
  }

  /**
   * Makes the project, or refuses if its name or its folder is taken.
   *
   * @param location null for a folder in the workspace
   */
  public static ExampleProject create(
      ShippedExample shipped,
      String name,
      @Nullable URI location,
      @Nullable IProgressMonitor monitor)
      throws CoreException {
    var example = new ExampleProject(workspace().getRoot().getProject(name));
    ICoreRunnable creation = _ -> example.createAt(shipped, location);
    workspace().run(creation, monitor);
    return example;
  }

  public IFile source() {
    return project.getFile(ShippedExample.of(project).source());
  }

  public IFile program() {
    return project.getFile(ShippedExample.of(project).program());
  }

  /** The one that is stored in the project, whatever it is now called. */
  Optional<ILaunchConfiguration> launchConfiguration() throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    return Stream.of(
            manager.getLaunchConfigurations(
                manager.getLaunchConfigurationType(LaunchAttributes.TYPE)))
        .filter(stored -> !stored.isLocal() && project.contains(stored.getFile()))
        .findFirst();
  }

  /** Opens the source in the active editor, at its breakpoint if it still has one. */
  public void openSource(IWorkbenchPage page) throws CoreException {
    IEditorPart editor = IDE.openEditor(page, source(), true);
    IMarker[] breakpoints =
        source().findMarkers(IBreakpoint.LINE_BREAKPOINT_MARKER, true, IResource.DEPTH_ZERO);
    if (breakpoints.length > 0) {
      IDE.gotoMarker(editor, breakpoints[0]);
      // That selected the line, which the first key pressed would replace.
      ISelectionProvider selection = editor.getSite().getSelectionProvider();
      if (selection.getSelection() instanceof ITextSelection line) {
        selection.setSelection(new TextSelection(line.getOffset(), 0));
      }
    }
  }

  private void createAt(ShippedExample shipped, @Nullable URI location) throws CoreException {
    Optional<String> obstacle = obstacle(project.getName(), location);
    if (obstacle.isPresent()) {
      throw new CoreException(Status.error(obstacle.get()));
    }
    IProjectDescription description = workspace().newProjectDescription(project.getName());
    description.setLocationURI(location);
    project.create(description, null);
    project.open(null);
    project.setDefaultCharset(StandardCharsets.UTF_8.name(), null);
    shipped.copyTo(project);
    addNaturesAndBuilder();
    addCdtConfiguration();
    addLaunchConfiguration();
    addBreakpoint();
  }

  private void addNaturesAndBuilder() throws CoreException {
    IProjectDescription description = project.getDescription();
    description.setNatureIds(
        new String[] {CProjectNature.C_NATURE_ID, CCProjectNature.CC_NATURE_ID});
    ICommand build = description.newCommand();
    build.setBuilderName(ExampleBuilder.ID);
    // As in CDT's own projects, saving does not compile; Build Project and launching do.
    build.setBuilding(IncrementalProjectBuilder.AUTO_BUILD, false);
    description.setBuildSpec(new ICommand[] {build});
    project.setDescription(description, null);
  }

  /** Without one, CDT sees no source folder, and indexes nothing. */
  private void addCdtConfiguration() throws CoreException {
    var data = new CDefaultConfigurationData("org.lanescope.examples.debug", "Debug", null);
    data.initEmptyData();
    // CDT would save a modified one from within its own saving, and fail.
    CDataFactory.getDefault().setModified(data, false);
    ICProjectDescription settings = CoreModel.getDefault().createProjectDescription(project, false);
    settings
        .createConfiguration(CCorePlugin.DEFAULT_PROVIDER_ID, data)
        .create(CCorePlugin.BINARY_PARSER_UNIQ_ID, ELF_PARSER);
    CoreModel.getDefault().setProjectDescription(project, settings);
  }

  private void addLaunchConfiguration() throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    ILaunchConfigurationWorkingCopy configuration =
        manager
            .getLaunchConfigurationType(LaunchAttributes.TYPE)
            .newInstance(project, manager.generateLaunchConfigurationName(program().getName()));
    configuration.setAttributes(
        Map.of(
            ATTR_PROJECT_NAME,
            project.getName(),
            ATTR_PROGRAM_NAME,
            program().getName(),
            IDebugUIConstants.ATTR_FAVORITE_GROUPS,
            List.of(
                IDebugUIConstants.ID_DEBUG_LAUNCH_GROUP, IDebugUIConstants.ID_RUN_LAUNCH_GROUP)));
    if (ShippedExample.of(project) == ShippedExample.REDUCTION) {
      configuration.setAttribute(LaunchAttributes.CHECKS, LaunchAttributes.CHECKS_WHEN_NEW);
    }
    configuration.setMappedResources(new IResource[] {project});
    configuration.doSave();
  }

  private void addBreakpoint() throws CoreException {
    IFile source = source();
    long linesBefore =
        source.readString().lines().takeWhile(line -> !line.contains(BREAKPOINT_COMMENT)).count();
    CDIDebugModel.createLineBreakpoint(
        source.getLocation().toOSString(),
        source,
        ICBreakpointType.REGULAR,
        (int) linesBefore + 1,
        true,
        0,
        "",
        true);
  }

  private static boolean hasExampleBuilder(IProject project) throws CoreException {
    return List.of(project.getDescription().getBuildSpec()).stream()
        .anyMatch(command -> ExampleBuilder.ID.equals(command.getBuilderName()));
  }

  private static IWorkspace workspace() {
    return ResourcesPlugin.getWorkspace();
  }
}
