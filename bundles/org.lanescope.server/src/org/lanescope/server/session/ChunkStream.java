package org.lanescope.server.session;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Consumer;

/** Hands on whatever is written to it, a piece at a time. */
public final class ChunkStream extends OutputStream {
  private final Consumer<byte[]> sink;

  public ChunkStream(Consumer<byte[]> sink) {
    this.sink = sink;
  }

  @Override
  public void write(int value) {
    sink.accept(new byte[] {(byte) value});
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    sink.accept(Arrays.copyOfRange(bytes, offset, offset + length));
  }
}
