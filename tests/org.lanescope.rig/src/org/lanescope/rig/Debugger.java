package org.lanescope.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;

/** The debugger that has enabled debugging of a process, and the modes that it has chosen. */
final class Debugger {
  long subscribed;
  boolean haltsNewWaves;
  boolean newWavesWatch;
  boolean preciseMemory;

  private final ProcessImage image;
  private final FileChannel notifier;

  Debugger(ProcessImage image, int notifierDescriptor) throws IOException {
    this.image = image;
    notifier = FileChannel.open(image.descriptor(notifierDescriptor), StandardOpenOption.WRITE);
  }

  boolean hasDied() {
    return !image.isAlive();
  }

  void wake() {
    try {
      notifier.write(ByteBuffer.allocate(1));
    } catch (IOException readerGone) {
      // The machine's next sweep finds the debugger dead.
    }
  }

  void close() {
    image.close();
    try {
      notifier.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
