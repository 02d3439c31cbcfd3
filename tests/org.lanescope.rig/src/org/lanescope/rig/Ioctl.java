package org.lanescope.rig;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SocketChannel;

/** One ioctl of a debugger, whose memory it can reach. The other end is {@code kfd.c}. */
final class Ioctl {
  private static final int ARGUMENT_OFFSET = 24;
  private static final int MAX_ARGUMENT_BYTES = 32;

  /** In the order of {@code enum action}. */
  private enum Action {
    RETURN,
    READ,
    WRITE
  }

  private final SocketChannel channel;
  private final ByteBuffer request;

  Ioctl(SocketChannel channel) {
    this.channel = channel;
    request = receive(ARGUMENT_OFFSET + MAX_ARGUMENT_BYTES);
  }

  int process() {
    return request.getInt(0);
  }

  int thread() {
    return request.getInt(4);
  }

  int command() {
    return request.getInt(8);
  }

  /** The caller's structure. Changes to it go back with the result. */
  ByteBuffer argument() {
    int size = command() >>> 16 & 0x3fff;
    return request.slice(ARGUMENT_OFFSET, size).order(ByteOrder.LITTLE_ENDIAN);
  }

  ByteBuffer read(long address, int size) {
    send(Action.READ, address, size, new byte[0]);
    return receive(size);
  }

  void write(long address, byte[] bytes) {
    send(Action.WRITE, address, bytes.length, bytes);
  }

  /** Ends the call with its result, or a negated error number. */
  void finish(int result) {
    byte[] argument = new byte[argument().capacity()];
    argument().get(argument);
    write(request.getLong(16), argument);
    send(Action.RETURN, result, 0, new byte[0]);
  }

  private void send(Action action, long operand, int size, byte[] payload) {
    ByteBuffer out = buffer(3 * Long.BYTES + payload.length);
    try {
      channel.write(
          out.putLong(action.ordinal()).putLong(operand).putLong(size).put(payload).flip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteBuffer receive(int size) {
    ByteBuffer in = buffer(size);
    try {
      while (in.hasRemaining()) {
        if (channel.read(in) < 0) {
          throw new EOFException();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return in.flip();
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
