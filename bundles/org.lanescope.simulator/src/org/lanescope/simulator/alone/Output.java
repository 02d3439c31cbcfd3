package org.lanescope.simulator.alone;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AtomicFile;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Device;

/**
 * A buffer to save once the kernel has ended.
 *
 * @param parameter its index, from 0
 * @param file null to print the elements
 */
record Output(int parameter, Layout layout, @Nullable Path file) {
  private static final int CHUNK_BYTES = 1 << 20;

  /** Reads {@code PARAMETER=FILE}, and refuses now what would fail after the run. */
  static Output parse(String text, Path directory, KernelOutline kernel, List<Argument> arguments) {
    String[] parts = text.split("=", 2);
    if (parts.length < 2 || parts[1].isEmpty()) {
      throw new LanescopeException(
          "\"%s\" names no buffer and file. Write it like 2=result.npy, or 2=- to print it."
              .formatted(text));
    }
    int index = indexOf(parts[0].strip(), kernel);
    if (!(arguments.get(index) instanceof Argument.Buffer buffer)) {
      throw new LanescopeException(
          "Argument %s is not a buffer, so it cannot be saved.".formatted(parts[0]));
    }
    Path file = parts[1].equals("-") ? null : KernelFile.resolve(directory, parts[1]);
    if (file != null && (Files.isDirectory(file) || !Files.isDirectory(file.resolveSibling(".")))) {
      throw new LanescopeException(
          "Cannot save to %s. Name a file in a folder that exists.".formatted(file));
    }
    return new Output(index, buffer.layout(), file);
  }

  void save(Device device, long address, OutputStream console) throws IOException {
    if (file == null) {
      readChunks(device, address, chunk -> print(chunk, console));
      console.flush();
      return;
    }
    boolean npy = file.toString().endsWith(".npy");
    AtomicFile.write(
        file,
        partial -> {
          try (OutputStream out = Files.newOutputStream(partial)) {
            out.write(npy ? Npy.header(layout) : new byte[0]);
            readChunks(device, address, out::write);
          }
        });
  }

  private interface Sink {
    void accept(byte[] chunk) throws IOException;
  }

  private void readChunks(Device device, long address, Sink sink) throws IOException {
    for (long offset = 0; offset < layout.bytes(); offset += CHUNK_BYTES) {
      byte[] chunk = new byte[(int) Math.min(CHUNK_BYTES, layout.bytes() - offset)];
      device.read(address + offset, MemorySegment.ofArray(chunk));
      sink.accept(chunk);
    }
  }

  private void print(byte[] chunk, OutputStream console) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (ByteBuffer elements = ByteBuffer.wrap(chunk); elements.hasRemaining(); ) {
      lines.append(layout.type().show(layout.type().get(elements))).append('\n');
    }
    console.write(lines.toString().getBytes(StandardCharsets.US_ASCII));
  }

  private static int indexOf(String name, KernelOutline kernel) {
    List<KernelOutline.Parameter> parameters = kernel.parameters();
    return IntStream.range(0, parameters.size())
        .filter(i -> name.equals(parameters.get(i).name()) || name.equals(Integer.toString(i + 1)))
        .findFirst()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "%s has no parameter %s. Give a name, or a position from 1."
                        .formatted(kernel, name)));
  }
}
