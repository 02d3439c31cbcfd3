package org.lanescope.simulator.host;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The engine's end of the socket to one process; the other end is {@code engine.c}. During a call,
 * the process obeys orders until it is told to return. Once the process has gone, the methods throw
 * {@link UncheckedIOException}.
 */
final class Connection {
  /** The most bytes that one order moves. */
  static final int CHUNK = 1 << 18;

  private static final int ARGUMENT_WORDS = 8;
  private static final int NAME_BYTES = 128;
  private static final int CALL_BYTES = 16 + ARGUMENT_WORDS * Long.BYTES + NAME_BYTES;
  private static final int ORDER_BYTES = 3 * Long.BYTES;
  private static final int STANDARD_OUTPUT = 1;
  private static final int STANDARD_ERROR = 2;
  private static final int FAILURE_STATUS = 1;
  private static final byte[] NOTHING = {};

  /** In the order of {@code enum action}. */
  private enum Action {
    RETURN,
    READ,
    READ_STRING,
    WRITE,
    MAP,
    UNMAP,
    PRINT,
    EXIT,
    ABORT
  }

  private final SocketChannel channel;
  private final Selector selector;
  private final SelectionKey key;

  Connection(SocketChannel channel) throws IOException {
    this.channel = channel;
    selector = Selector.open();
    key = channel.register(selector, 0);
  }

  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  Call receive() {
    ByteBuffer in = receive(CALL_BYTES);
    int process = in.getInt();
    int forkedFrom = in.getInt();
    long thread = in.getLong();
    List<Long> words = Stream.generate(in::getLong).limit(ARGUMENT_WORDS).toList();
    String name = new String(in.array(), in.position(), NAME_BYTES, StandardCharsets.US_ASCII);
    return new Call(name.trim(), process, forkedFrom, thread, words);
  }

  void finishCall(long result) {
    send(Action.RETURN, result, 0, NOTHING);
  }

  ByteBuffer read(long address, int size) {
    ByteBuffer bytes = buffer(size);
    while (bytes.position() < size) {
      int count = Math.min(CHUNK, size - bytes.position());
      send(Action.READ, address + bytes.position(), count, NOTHING);
      fill(bytes.limit(bytes.position() + count));
    }
    return bytes.flip();
  }

  String readString(long address) {
    send(Action.READ_STRING, address, CHUNK, NOTHING);
    int length = Math.clamp(receive(Long.BYTES).getLong(), 0, CHUNK);
    return new String(receive(length).array(), StandardCharsets.UTF_8);
  }

  /** Writes up to a {@link #CHUNK}. */
  void write(long address, byte[] bytes) {
    send(Action.WRITE, address, bytes.length, bytes);
  }

  void writeInt(long address, int value) {
    write(address, buffer(Integer.BYTES).putInt(value).array());
  }

  void writeLong(long address, long value) {
    write(address, buffer(Long.BYTES).putLong(value).array());
  }

  /** Maps zeroed memory, at the wished address if that is free. Returns where it is, or -1. */
  long map(long wishedAddress, long size) {
    send(Action.MAP, wishedAddress, size, NOTHING);
    return receive(Long.BYTES).getLong();
  }

  void unmap(long address, long size) {
    send(Action.UNMAP, address, size, NOTHING);
  }

  /** Prints through the program's C library, which keeps the order with its own output. */
  void print(boolean toError, byte[] text) {
    for (int start = 0; start < text.length; start += CHUNK) {
      byte[] part = Arrays.copyOfRange(text, start, Math.min(text.length, start + CHUNK));
      send(Action.PRINT, toError ? STANDARD_ERROR : STANDARD_OUTPUT, part.length, part);
    }
  }

  /** Ends the process with a message and a failing status. */
  void exit(String message) {
    complain(message);
    send(Action.EXIT, FAILURE_STATUS, 0, NOTHING);
  }

  /** Ends the process with a message and SIGABRT. */
  void abort(String message) {
    complain(message);
    send(Action.ABORT, 0, 0, NOTHING);
  }

  /** Throws if the process has gone. It must be in a call, and owe no answer. */
  void checkOpen() {
    try {
      if (channel.read(buffer(1)) < 0) {
        throw new EOFException();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void close() {
    try (channel) {
      selector.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void complain(String message) {
    print(true, ("lanescope: " + message + "\n").getBytes(StandardCharsets.UTF_8));
  }

  private void send(Action action, long operand, long size, byte[] payload) {
    ByteBuffer out = buffer(ORDER_BYTES + payload.length);
    out.putLong(action.ordinal()).putLong(operand).putLong(size).put(payload).flip();
    try {
      while (out.hasRemaining()) {
        if (channel.write(out) == 0) {
          await(SelectionKey.OP_WRITE);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteBuffer receive(int size) {
    ByteBuffer in = buffer(size);
    fill(in);
    return in.flip();
  }

  private void fill(ByteBuffer in) {
    try {
      while (in.hasRemaining()) {
        int count = channel.read(in);
        if (count < 0) {
          throw new EOFException();
        }
        if (count == 0) {
          await(SelectionKey.OP_READ);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void await(int operation) throws IOException {
    key.interestOps(operation);
    selector.select();
    selector.selectedKeys().clear();
  }
}
