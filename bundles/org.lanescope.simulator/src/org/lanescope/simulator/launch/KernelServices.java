package org.lanescope.simulator.launch;

import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.KernelArgument;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;

/**
 * What the device libraries get from the runtime, besides hostcalls: the heap of {@code malloc},
 * which outlasts a launch, and the state of a cooperative grid.
 */
public final class KernelServices {
  private static final String HEAP_ARGUMENT = "hidden_heap_v1";
  private static final String GRID_ARGUMENT = "hidden_multigrid_sync_arg";

  /** Room for the allocator's tables. It asks the host for the memory that it hands out. */
  private static final int HEAP_BYTES = 256 << 10;

  // The libraries' description of a grid, which follows the heap's tables.
  private static final int GRID_COUNT = 12;
  private static final int WORK_ITEMS = 24;
  private static final int BARRIER = 32;
  private static final int WORKGROUPS = 40;
  private static final int GRID_BYTES = 48;

  private final GlobalMemory memory;
  private @Nullable Mapping mapping;

  public KernelServices(GlobalMemory memory) {
    this.memory = memory;
  }

  /** Sets the hidden arguments of a launch that is about to start. */
  public void offerTo(Launch launch, boolean cooperative) {
    give(launch, HEAP_ARGUMENT, this::base);
    if (cooperative) {
      give(launch, GRID_ARGUMENT, () -> describeGrid(launch.request()));
    }
  }

  private void give(Launch launch, String kind, LongSupplier address) {
    Optional<KernelArgument> argument =
        launch.request().kernel().arguments().stream()
            .filter(each -> each.valueKind().equals(kind) && each.size() == Long.BYTES)
            .findFirst();
    argument.ifPresent(
        found ->
            memory.store64(launch.argumentsAddress() + found.offset(), 0, address.getAsLong()));
  }

  private long describeGrid(LaunchRequest request) {
    long grid = base() + HEAP_BYTES;
    long workgroups = request.workgroups().volume();
    memory.store(grid + GRID_COUNT, 0, Integer.BYTES, 1);
    memory.store64(grid + WORK_ITEMS, 0, workgroups * request.workgroupSize().volume());
    memory.store64(grid + BARRIER, 0, 0);
    memory.store64(grid + WORKGROUPS, 0, workgroups);
    return grid;
  }

  private long base() {
    if (mapping == null) {
      mapping = memory.map(HEAP_BYTES + GRID_BYTES, "the heap's tables", Mapping.Use.RUNTIME);
    }
    return mapping.allocation().address();
  }
}
