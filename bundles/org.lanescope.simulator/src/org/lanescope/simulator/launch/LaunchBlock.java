package org.lanescope.simulator.launch;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lanescope.codeobject.KernelArgument;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;

/**
 * What a runtime writes to memory for a launch: the dispatch packet, its queue and the arguments.
 */
record LaunchBlock(Mapping mapping, ByteBuffer content) {
  private static final int PACKET = 0;
  private static final int QUEUE = 256;
  private static final int ARGUMENTS = 512;

  /** Compilers widen scalar loads past the last argument. */
  private static final int PADDING = 64;

  private static final short KERNEL_DISPATCH_PACKET = 2;
  private static final short DIMENSIONS = 3;
  private static final int QUEUE_SHARED_APERTURE = 0x40;
  private static final int QUEUE_PRIVATE_APERTURE = 0x44;

  static LaunchBlock write(LaunchRequest request, long hostcallBuffer, GlobalMemory memory) {
    int size = ARGUMENTS + request.kernel().kernargSize() + PADDING;
    ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    LaunchBlock block =
        new LaunchBlock(memory.map(size, "the kernel's arguments", Mapping.Use.RUNTIME), bytes);
    block.putPacket(request, bytes);
    bytes.putInt(QUEUE + QUEUE_SHARED_APERTURE, highHalf(Apertures.SHARED_BASE));
    bytes.putInt(QUEUE + QUEUE_PRIVATE_APERTURE, highHalf(Apertures.PRIVATE_BASE));
    bytes.put(ARGUMENTS, request.arguments());
    for (KernelArgument argument : request.kernel().arguments()) {
      if (argument.isHidden()) {
        long value = block.hidden(argument.valueKind(), request, hostcallBuffer);
        for (int i = 0; i < Math.min(argument.size(), Long.BYTES); i++) {
          bytes.put(ARGUMENTS + argument.offset() + i, (byte) (value >>> i * Byte.SIZE));
        }
      }
    }
    memory.write(block.packet(), MemorySegment.ofArray(bytes.array()));
    return block;
  }

  long packet() {
    return mapping.allocation().address() + PACKET;
  }

  long queue() {
    return mapping.allocation().address() + QUEUE;
  }

  long arguments() {
    return mapping.allocation().address() + ARGUMENTS;
  }

  /** Zero past the end of the arguments. */
  int argumentDword(int index) {
    int offset = ARGUMENTS + index * Integer.BYTES;
    return offset + Integer.BYTES <= content.limit() ? content.getInt(offset) : 0;
  }

  /** Lays out an {@code hsa_kernel_dispatch_packet_t}. */
  private void putPacket(LaunchRequest request, ByteBuffer bytes) {
    int[] counts = LaunchRequest.axes(request.workgroups());
    int[] sizes = LaunchRequest.axes(request.workgroupSize());
    bytes.position(PACKET).putShort(KERNEL_DISPATCH_PACKET).putShort(DIMENSIONS);
    for (int size : sizes) {
      bytes.putShort((short) size);
    }
    bytes.putShort((short) 0);
    for (int axis = 0; axis < DIMENSIONS; axis++) {
      bytes.putInt(counts[axis] * sizes[axis]);
    }
    bytes.putInt(request.privateBytes()).putInt(request.ldsBytes());
    bytes.putLong(request.code().address(request.kernel().descriptor().address()));
    bytes.putLong(arguments());
  }

  private long hidden(String kind, LaunchRequest request, long hostcallBuffer) {
    return switch (kind) {
      case "hidden_block_count_x" -> request.workgroups().x();
      case "hidden_block_count_y" -> request.workgroups().y();
      case "hidden_block_count_z" -> request.workgroups().z();
      case "hidden_group_size_x" -> request.workgroupSize().x();
      case "hidden_group_size_y" -> request.workgroupSize().y();
      case "hidden_group_size_z" -> request.workgroupSize().z();
      case "hidden_grid_dims" -> DIMENSIONS;
      case "hidden_dynamic_lds_size" -> request.dynamicLdsBytes();
      case "hidden_shared_base" -> highHalf(Apertures.SHARED_BASE);
      case "hidden_private_base" -> highHalf(Apertures.PRIVATE_BASE);
      case "hidden_queue_ptr" -> queue();
      case Hostcalls.ARGUMENT -> hostcallBuffer;
      // Remainders and offsets are zero in HIP. A null heap or grid barrier faults when it is used.
      default -> 0;
    };
  }

  private static int highHalf(long address) {
    return (int) (address >>> Integer.SIZE);
  }
}
