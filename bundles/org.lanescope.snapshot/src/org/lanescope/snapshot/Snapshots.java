package org.lanescope.snapshot;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lanescope.core.AtomicFile;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.core.Target;
import org.lanescope.snapshot.model.SavedProcess;
import org.lanescope.snapshot.model.SavedState;
import org.lanescope.snapshot.model.SnapshotFactory;

/** Saves and opens snapshots. */
public final class Snapshots {
  private Snapshots() {}

  /** The targets must be held. */
  public static void save(List<Target> processes, Path file) {
    SavedState state = SnapshotFactory.eINSTANCE.createSavedState();
    List<byte[]> blobs = new ArrayList<>();
    processes.forEach(process -> state.getProcesses().add(new ProcessSaver(process, blobs).save()));
    blobs.add(SavedMemory.toPart(processes.stream().map(SavedMemory::of).toList()));
    AtomicFile.write(file, new SnapshotFile(state, blobs)::writeTo);
  }

  /** Reads the whole file, and nothing else. */
  public static Recording.Opened open(Path file) {
    try {
      SnapshotFile contents = SnapshotFile.read(file);
      List<SavedProcess> saved = contents.state().getProcesses();
      List<SavedMemory> memories = SavedMemory.fromParts(contents.blobs(), saved.size());
      List<Target> processes =
          IntStream.range(0, saved.size())
              .<Target>mapToObj(
                  index ->
                      SnapshotTarget.of(saved.get(index), contents.blobs(), memories.get(index)))
              .toList();
      if (processes.isEmpty()) {
        throw new IOException("it holds no process");
      }
      return new Recording.Opened(processes, "a snapshot", List.of());
    } catch (LanescopeException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      throw new LanescopeException(
          "The snapshot "
              + file
              + " is damaged, or needs more memory than there is. Copy it again, or open it on a"
              + " larger machine.",
          e);
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // EMF tells of a model that makes no sense by whatever exception comes first.
      String cause =
          e instanceof EOFException ? "it is cut short" : "its contents are not as they were saved";
      throw new LanescopeException(
          "The snapshot " + file + " is damaged: " + cause + ". Copy it again, as a binary file.",
          e);
    }
  }
}
