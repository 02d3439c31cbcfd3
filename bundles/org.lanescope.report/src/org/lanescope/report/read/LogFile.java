package org.lanescope.report.read;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;

/**
 * The text of a log, to be read at any offset. A plain file is read where it lies. What is packed,
 * is UTF-16 or comes from a pipe is first copied to a temporary file, which goes when it is closed.
 */
final class LogFile {
  static final long MAX_UNPACKED_BYTES = 16L << 30;

  private static final int HEAD_BYTES = 4;
  private static final int BLOCK = 1 << 16;

  private final String name;
  private final Path path;
  private final @Nullable FileChannel copy;
  private final List<String> warnings = new ArrayList<>();
  private int users = 1;

  /** Reads some lines. */
  @FunctionalInterface
  interface Visitor {
    void visit(LineReader lines) throws IOException;
  }

  private LogFile(String name, Path path, @Nullable FileChannel copy) {
    this.name = name;
    this.path = path;
    this.copy = copy;
  }

  /** {@code copied} hears how many of the file's bytes have been unpacked, if it needs that. */
  static LogFile open(Path path, long maxUnpackedBytes, LongConsumer copied) throws IOException {
    if (path.equals(LogReader.STANDARD_INPUT)) {
      return copyOf("standard input", path, System.in, maxUnpackedBytes, () -> {});
    }
    if (!Files.isRegularFile(path)) {
      try (InputStream pipe = new FileInputStream(path.toFile())) {
        return copyOf(path.toString(), path, pipe, maxUnpackedBytes, () -> {});
      }
    }
    try (FileChannel channel = FileChannel.open(path)) {
      InputStream input = Channels.newInputStream(channel);
      byte[] head = input.readNBytes(HEAD_BYTES);
      if (!isGzip(head) && wideCharset(head).isEmpty()) {
        return new LogFile(path.toString(), path, null);
      }
      channel.position(0);
      return copyOf(
          path.toString(), path, input, maxUnpackedBytes, () -> copied.accept(channel.position()));
    }
  }

  private interface Tick {
    void run() throws IOException;
  }

  private static LogFile copyOf(String name, Path path, InputStream input, long limit, Tick tick)
      throws IOException {
    FileChannel copy =
        FileChannel.open(
            Files.createTempFile("lanescope", ".log"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    LogFile file = new LogFile(name, path, copy);
    try {
      file.unpack(input, file.new Copier(Channels.newOutputStream(copy), limit, tick));
      return file;
    } catch (IOException | RuntimeException e) {
      copy.close();
      throw e;
    }
  }

  private void unpack(InputStream input, OutputStream output) throws IOException {
    try {
      InputStream text = new BufferedInputStream(input, BLOCK);
      if (isGzip(peek(text))) {
        text = new BufferedInputStream(new GZIPInputStream(text, BLOCK), BLOCK);
      }
      Optional<Charset> charset = wideCharset(peek(text));
      if (charset.isEmpty()) {
        text.transferTo(output);
        return;
      }
      try (Writer utf8 = new OutputStreamWriter(output, StandardCharsets.UTF_8)) {
        new InputStreamReader(text, charset.get()).transferTo(utf8);
      }
    } catch (EOFException | ZipException _) {
      warnings.add(name + " is a damaged or incomplete gzip file. Only its start was read.");
    }
  }

  /** Writes the copy, up to the limit, and leaves it open. */
  private final class Copier extends FilterOutputStream {
    private final long limit;
    private final Tick tick;
    private long written;

    Copier(OutputStream output, long limit, Tick tick) {
      super(output);
      this.limit = limit;
      this.tick = tick;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      written += length;
      if (written > limit) {
        throw new LanescopeException(
            "%s unpacks to over %d MiB, which is the limit. Unpack it, and name the plain file."
                .formatted(name, limit >> 20));
      }
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        throw new LanescopeException(
            "Cannot unpack %s in %s: %s. Make room there, or name the plain file."
                .formatted(name, System.getProperty("java.io.tmpdir"), e.getMessage()),
            e);
      }
      tick.run();
    }

    @Override
    public void close() {}
  }

  private static byte[] peek(InputStream input) throws IOException {
    input.mark(HEAD_BYTES);
    byte[] head = input.readNBytes(HEAD_BYTES);
    input.reset();
    return head;
  }

  private static boolean isGzip(byte[] head) {
    return head.length >= 2 && head[0] == 0x1f && head[1] == (byte) 0x8b;
  }

  /** UTF-16 shows by its byte order mark, or by the zeros in its first two letters. */
  private static Optional<Charset> wideCharset(byte[] head) {
    int first = head.length < HEAD_BYTES ? 0 : ByteBuffer.wrap(head).getInt();
    if (first >>> 16 == 0xfffe || first != 0 && (first & 0x00ff_00ff) == 0) {
      return Optional.of(StandardCharsets.UTF_16LE);
    }
    return first >>> 16 == 0xfeff || first != 0 && (first & 0xff00_ff00) == 0
        ? Optional.of(StandardCharsets.UTF_16BE)
        : Optional.empty();
  }

  String name() {
    return name;
  }

  List<String> warnings() {
    return warnings;
  }

  boolean isCopy() {
    return copy != null;
  }

  long size() throws IOException {
    return copy != null ? copy.size() : Files.size(path);
  }

  /** A plain file is opened anew each time, as a job can leave thousands. */
  void read(long start, long end, Visitor visitor) throws IOException {
    if (copy != null) {
      visitor.visit(new LineReader(copy, start, end));
      return;
    }
    try (FileChannel channel = FileChannel.open(path)) {
      visitor.visit(new LineReader(channel, start, end));
    }
  }

  /** Keeps the file until one more {@link #release}. */
  void retain() {
    users++;
  }

  void release() {
    if (--users == 0 && copy != null) {
      try {
        copy.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
