package org.lanescope.simulator.host;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.SocketChannel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Platform;

/**
 * The driver rig's way to a program, and to the simulator's HIP runtime, which serves the calls
 * that the rig does not answer itself. It is in this package because neither is public. Once the
 * program has gone, the methods throw {@code UncheckedIOException}.
 */
public final class ProgramLink implements AutoCloseable {
  private final Connection connection;
  private final HipSession session;
  private final Queue<DevicePrintf.Output> output = new ConcurrentLinkedQueue<>();
  private Call call;

  public ProgramLink(SocketChannel channel, Architecture architecture, Platform platform)
      throws IOException {
    channel.configureBlocking(false);
    connection = new Connection(channel);
    session = new HipSession(connection, new Gpu(architecture), platform);
  }

  /** The URI of bytes that this process has mapped from a file. */
  public static String fileUri(MemorySegment mapped) {
    ProcessMaps.FilePosition place =
        ProcessMaps.locate(ProcessHandle.current().pid(), mapped.address());
    return "%s#offset=%d&size=%d"
        .formatted(place.file().toUri(), place.offset(), mapped.byteSize());
  }

  /** Waits for the next call, and gives the name of its function. */
  public String receive() {
    call = connection.receive();
    return call.name();
  }

  public long process() {
    return call.process();
  }

  public long thread() {
    return call.thread();
  }

  public long argument(int index) {
    return call.word(index);
  }

  public void finish(long result) {
    connection.finishCall(result);
  }

  /** Has the simulator's runtime finish the call as one of this function. A launch only starts. */
  public void finishAs(String function) {
    try {
      session.serve(new Call(function, call.process(), 0, call.thread(), call.words()));
      while (session.awaitsKernel()) {
        session.finishLaunch();
      }
    } catch (LanescopeException e) {
      connection.exit(e.getMessage());
    }
  }

  public void writeInt(long address, int value) {
    connection.writeInt(address, value);
  }

  public void writeLong(long address, long value) {
    connection.writeLong(address, value);
  }

  public void map(long address, long size) {
    if (connection.map(address, size) != address) {
      throw new IllegalStateException(
          "The program cannot map GPU memory at 0x%x".formatted(address));
    }
  }

  public void unmap(long address, long size) {
    connection.unmap(address, size);
  }

  /** Keeps a device {@code printf} for {@link #flushOutput}. Any thread may call it. */
  public int print(long[] message) {
    DevicePrintf.Output text = DevicePrintf.format(message);
    output.add(text);
    return text.bytes().length;
  }

  public void flushOutput() {
    for (DevicePrintf.Output text = output.poll(); text != null; text = output.poll()) {
      connection.print(text.toError(), text.bytes());
    }
  }

  public void abort(String message) {
    connection.abort(message);
  }

  @Override
  public void close() {
    connection.close();
  }
}
