package org.lanescope.corefile.driver;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes the buffers that structures are laid out in. */
final class Structures {
  private Structures() {}

  static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
