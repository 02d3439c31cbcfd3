package org.lanescope.workbench.harness;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.lanescope.dsf.breakpoints.FindingMarkers;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.memory.MemoryGrid;

/** What tests look for in the reduction example, in which work-item N alone writes element N. */
public final class Reduction {
  public static final String BARRIER = "__syncthreads();  // Remove this barrier.";
  public static final String READ = "int other = partial[item - half];";
  public static final String WRITE = "partial[item] += other;";

  private Reduction() {}

  /** The index in {@code partial} of the cell that a finding has framed, or -1. */
  public static int framedElement(MemoryGrid lds) {
    for (int index = 0; index < (lds.rows() - 1) * lds.columns(); index++) {
      CellPosition at = cellOf(lds, index);
      if (lds.cell(at.row(), at.column()).marks().contains(Cell.Mark.FOUND)) {
        return index;
      }
    }
    return -1;
  }

  /** The first row is the declaration. */
  public static CellPosition cellOf(MemoryGrid lds, int index) {
    return new CellPosition(1 + index / lds.columns(), index % lds.columns());
  }

  /** The workspace's findings, each as "LINE: MESSAGE". */
  public static List<String> findings() throws CoreException {
    return Arrays.stream(
            ResourcesPlugin.getWorkspace()
                .getRoot()
                .findMarkers(FindingMarkers.TYPE, false, IResource.DEPTH_INFINITE))
        .map(
            marker ->
                marker.getAttribute(IMarker.LINE_NUMBER, 0)
                    + ": "
                    + marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
