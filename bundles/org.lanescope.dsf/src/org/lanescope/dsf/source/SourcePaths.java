package org.lanescope.dsf.source;

import java.net.URI;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.sourcelookup.IMappingSourceContainer;
import org.eclipse.cdt.debug.core.sourcelookup.MappingSourceContainer;
import org.eclipse.cdt.debug.internal.core.sourcelookup.MapEntrySourceContainer;
import org.eclipse.cdt.dsf.debug.sourcelookup.DsfSourceLookupDirector;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.sourcelookup.ISourceContainer;
import org.eclipse.debug.core.sourcelookup.containers.DefaultSourceContainer;
import org.eclipse.debug.core.sourcelookup.containers.LocalFileStorage;
import org.jspecify.annotations.Nullable;

/** CDT's source lookup for one session, with the way back from a file to its recorded path. */
public final class SourcePaths extends DsfSourceLookupDirector {
  public SourcePaths(DsfSession session) {
    super(session);
  }

  /** Takes the containers of the Source tab, or CDT's defaults. */
  public void configure(ILaunchConfiguration configuration) throws CoreException {
    setId(configuration.getType().getSourceLocatorId());
    String memento =
        configuration.getAttribute(ILaunchConfiguration.ATTR_SOURCE_LOCATOR_MEMENTO, "");
    if (memento.isEmpty()) {
      initializeDefaults(configuration);
    } else {
      initializeFromMemento(memento, configuration);
    }
  }

  /** Puts a mapping from a folder of another machine ahead of the other containers. */
  public void map(String recordedFolder, IPath localFolder) {
    var mapping = new MappingSourceContainer("Remote");
    mapping.addMapEntry(new MapEntrySourceContainer(recordedFolder, localFolder));
    setSourceContainers(
        Stream.concat(Stream.of(mapping), Arrays.stream(getSourceContainers()))
            .toArray(ISourceContainer[]::new));
  }

  /** Prefers a workspace file to the same file on disk: only its editor shows its breakpoints. */
  @Override
  public @Nullable Object getSourceElement(Object element) {
    Object found = super.getSourceElement(element);
    if (found instanceof LocalFileStorage storage) {
      URI location = storage.getFile().toPath().normalize().toUri();
      for (IFile file :
          ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(location)) {
        if (file.exists()) {
          return file;
        }
      }
    }
    return found;
  }

  /**
   * Undoes the path mappings. Other containers need no undoing, as the engine matches paths by
   * their endings; they are not entered, because that would walk their folders.
   */
  public String recordedPath(String localPath) {
    return Arrays.stream(getSourceContainers())
        .flatMap(SourcePaths::withDefaults)
        .filter(IMappingSourceContainer.class::isInstance)
        .map(mapping -> ((IMappingSourceContainer) mapping).getCompilationPath(localPath))
        .filter(Objects::nonNull)
        .findFirst()
        .map(IPath::toString)
        .orElse(localPath);
  }

  private static Stream<ISourceContainer> withDefaults(ISourceContainer container) {
    try {
      return container instanceof DefaultSourceContainer
          ? Arrays.stream(container.getSourceContainers())
          : Stream.of(container);
    } catch (CoreException e) {
      ILog.of(SourcePaths.class).log(e.getStatus());
      return Stream.empty();
    }
  }
}
