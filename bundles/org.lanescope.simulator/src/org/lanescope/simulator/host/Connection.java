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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The engine's end of the socket to one process; the other end is {@code engine.c}. During a call,
 * the process obeys orders until it is told to return. Once the process has gone, the methods throw
 * {@link UncheckedIOException}.
 */
final class Connection {
  /** The most bytes that one order moves. */
  static final int CHUNK = 1 << 18;

  private static final int ARGUMENT_WORDS = 14;
  private static final int NAME_BYTES = 128;
  private static final int CALL_BYTES = 16 + ARGUMENT_WORDS * Long.BYTES + NAME_BYTES;
  private static final int ORDER_BYTES = 3 * Long.BYTES;
  private static final int STANDARD_OUTPUT = 1;
  private static final int STANDARD_ERROR = 2;
  private static final int FAILURE_STATUS = 1;
  private static final byte[] NOTHING = {};

  /** So few orders fit the socket's buffer, even while the process waits to send its answers. */
  private static final int ORDERS_AT_ONCE = 256;

  /** The name of the call that follows {@link #interruptCall}. */
  static final String RESUME = "resume";

  /** Bytes of the process's memory. */
  record Range(long address, int size) {}

  /** In the order of {@code enum action}. */
  private enum Action {
    RETURN,
    READ,
    READ_STRING,
    WRITE,
    FLIP_BITS,
    MAP,
    SHARE,
    CLOSE,
    UNMAP,
    FIND_VARIABLE,
    PRINT,
    CALL_BACK,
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

  /** Has the thread wait for the running callback, and then call {@link #RESUME}. */
  void interruptCall() {
    send(Action.RETURN, 0, 1, NOTHING);
  }

  /** Starts a function of the program on a new thread. Later calls wait until it has returned. */
  void callBack(long function, long first, long second, long third) {
    ByteBuffer words = buffer(4 * Long.BYTES);
    words.putLong(function).putLong(first).putLong(second).putLong(third);
    send(Action.CALL_BACK, 0, 0, words.array());
  }

  ByteBuffer read(long address, int size) {
    return read(List.of(new Range(address, size)));
  }

  /** The bytes of all ranges, one after another. Asking for them together saves waiting. */
  ByteBuffer read(List<Range> ranges) {
    List<Range> parts = new ArrayList<>();
    int total = 0;
    for (Range range : ranges) {
      for (int done = 0; done < range.size(); done += CHUNK) {
        parts.add(new Range(range.address() + done, Math.min(CHUNK, range.size() - done)));
      }
      total += range.size();
    }
    ByteBuffer bytes = buffer(total);
    for (int first = 0; first < parts.size(); first += ORDERS_AT_ONCE) {
      readInto(bytes, parts.subList(first, Math.min(parts.size(), first + ORDERS_AT_ONCE)));
    }
    return bytes.flip();
  }

  /** Fills what remains of a buffer, up to a {@link #CHUNK}. */
  void readInto(ByteBuffer bytes, long address) {
    readInto(bytes, List.of(new Range(address, bytes.remaining())));
  }

  private void readInto(ByteBuffer bytes, List<Range> parts) {
    ByteBuffer orders = buffer(parts.size() * ORDER_BYTES);
    int end = bytes.position();
    for (Range part : parts) {
      orders.putLong(Action.READ.ordinal()).putLong(part.address()).putLong(part.size());
      end += part.size();
    }
    drain(orders.flip());
    fill(bytes.limit(end));
  }

  long readLong(long address) {
    return read(address, Long.BYTES).getLong();
  }

  /** A variable of the process's environment, as it is now. */
  Optional<String> environment(String name) {
    byte[] text = terminated(name);
    send(Action.FIND_VARIABLE, 0, text.length, text);
    long address = receive(Long.BYTES).getLong();
    return address == 0 ? Optional.empty() : Optional.of(readString(address));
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

  /** Writes what remains of a buffer, up to a {@link #CHUNK}. */
  void write(long address, ByteBuffer bytes) {
    send(Action.WRITE, address, bytes.remaining(), NOTHING);
    drain(bytes);
  }

  /** Flips the bits that are set in up to a {@link #CHUNK}, and touches no other byte. */
  void flipBits(long address, byte[] bits) {
    send(Action.FLIP_BITS, address, bits.length, bits);
  }

  /** Writes as much of a C string as fits. */
  void writeString(long address, String text, int room) {
    byte[] bytes = terminated(text);
    bytes = Arrays.copyOf(bytes, Math.min(room, bytes.length));
    bytes[bytes.length - 1] = 0;
    write(address, bytes);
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

  /** Puts a new file in memory behind a range that is mapped. Returns its descriptor, or -1. */
  long mapFile(long address, long size) {
    send(Action.SHARE, address, size, NOTHING);
    return receive(Long.BYTES).getLong();
  }

  void closeFile(long descriptor) {
    send(Action.CLOSE, descriptor, 0, NOTHING);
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

  private static byte[] terminated(String text) {
    return (text + '\0').getBytes(StandardCharsets.UTF_8);
  }

  void complain(String message) {
    print(true, ("lanescope: " + message + "\n").getBytes(StandardCharsets.UTF_8));
  }

  private void send(Action action, long operand, long size, byte[] payload) {
    ByteBuffer out = buffer(ORDER_BYTES + payload.length);
    drain(out.putLong(action.ordinal()).putLong(operand).putLong(size).put(payload).flip());
  }

  private void drain(ByteBuffer out) {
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
