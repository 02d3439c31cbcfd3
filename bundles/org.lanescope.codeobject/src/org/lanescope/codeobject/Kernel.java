package org.lanescope.codeobject;

import java.util.List;

/**
 * A kernel, as its metadata and its descriptor give it. Sizes are in bytes.
 *
 * @param name the symbol, which is mangled unless the kernel is {@code extern "C"}
 * @param arguments the explicit arguments in the order of the source, then the hidden ones
 * @param groupSegmentSize the LDS of a workgroup, without what a launch adds
 * @param privateSegmentSize the stack of a lane, without what a dynamic stack needs
 */
public record Kernel(
    String name,
    KernelDescriptor descriptor,
    List<KernelArgument> arguments,
    int kernargSize,
    int kernargAlignment,
    int groupSegmentSize,
    int privateSegmentSize,
    int waveSize,
    int maxWorkgroupSize,
    int sgprCount,
    int vgprCount,
    int agprCount,
    boolean usesDynamicStack) {

  /** The address of the first instruction. */
  public long entry() {
    return descriptor.entry();
  }

  /** The arguments that the caller supplies. */
  public List<KernelArgument> explicitArguments() {
    return arguments.stream().filter(argument -> !argument.isHidden()).toList();
  }
}
