package org.lanescope.codeobject;

import org.lanescope.codeobject.binary.ByteReader;

/**
 * The 64 bytes from which the hardware sets up a kernel's waves.
 *
 * @param address of the descriptor itself
 * @param entry the address of the first instruction
 * @param properties the bits that choose the user SGPRs, the wave size and a dynamic stack
 */
public record KernelDescriptor(
    long address,
    int groupSegmentSize,
    int privateSegmentSize,
    int kernargSize,
    long entry,
    int rsrc1,
    int rsrc2,
    int rsrc3,
    int properties,
    int kernargPreload) {
  /** The code at the entry that only firmware without preloading runs. */
  private static final int PRELOAD_HEADER_BYTES = 256;

  /** How many dwords of the arguments arrive in SGPRs. */
  public int preloadedDwords() {
    return kernargPreload & 0x7f;
  }

  public int firstPreloadedDword() {
    return kernargPreload >>> 7;
  }

  /** Where waves start: at the entry, or past its header if arguments are preloaded. */
  public long firstInstruction() {
    return entry + (preloadedDwords() == 0 ? 0 : PRELOAD_HEADER_BYTES);
  }

  static KernelDescriptor read(long address, ByteReader in) {
    int groupSegmentSize = in.i32();
    int privateSegmentSize = in.i32();
    int kernargSize = in.i32();
    long entry = address + in.skip(4).u64();
    int rsrc3 = in.skip(20).i32();
    int rsrc1 = in.i32();
    int rsrc2 = in.i32();
    int properties = in.u16();
    int kernargPreload = in.u16();
    return new KernelDescriptor(
        address,
        groupSegmentSize,
        privateSegmentSize,
        kernargSize,
        entry,
        rsrc1,
        rsrc2,
        rsrc3,
        properties,
        kernargPreload);
  }
}
