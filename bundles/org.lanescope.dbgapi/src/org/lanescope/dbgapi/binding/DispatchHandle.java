package org.lanescope.dbgapi.binding;

import java.lang.foreign.ValueLayout;
import org.lanescope.core.Dim3;

/** A dispatch that has or had resident waves. */
public record DispatchHandle(Library library, long id) {
  public QueueHandle queue() {
    return new QueueHandle(library, library.number(Query.DISPATCH_INFO_QUEUE, id));
  }

  public Dim3 workgroupSize() {
    char[] sizes =
        library.structure(Query.DISPATCH_INFO_WORKGROUP_SIZES, id).toArray(ValueLayout.JAVA_CHAR);
    return new Dim3(sizes[0], sizes[1], sizes[2]);
  }

  /** Counted in work-items, unsigned. */
  public Dim3 gridSize() {
    return library.triple(Query.DISPATCH_INFO_GRID_SIZES, id);
  }

  public int ldsBytes() {
    return (int) library.number(Query.DISPATCH_INFO_GROUP_SEGMENT_SIZE, id);
  }

  /** For each lane. */
  public int privateBytes() {
    return (int) library.number(Query.DISPATCH_INFO_PRIVATE_SEGMENT_SIZE, id);
  }

  public long kernelDescriptor() {
    return library.number(Query.DISPATCH_INFO_KERNEL_DESCRIPTOR_ADDRESS, id);
  }

  public long kernelEntry() {
    return library.number(Query.DISPATCH_INFO_KERNEL_CODE_ENTRY_ADDRESS, id);
  }
}
