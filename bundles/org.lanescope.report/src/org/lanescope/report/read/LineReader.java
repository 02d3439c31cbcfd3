package org.lanescope.report.read;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/**
 * Gives the lines of a part of a file that are not blank, without what terminals and browsers add:
 * colour codes, no-break spaces and marks of no width. CR ends a line, as LF does.
 */
final class LineReader {
  static final int MAX_LINE_BYTES = 1 << 20;

  private static final int FIRST_BUFFER_BYTES = 1 << 16;
  private static final int ESCAPE = 0x1b;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final FileChannel channel;
  private final long limit;
  private final Line line = new Line();
  private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
  private long base;
  private int position;
  private int filled;
  private boolean skipping;
  private long overlong;

  LineReader(FileChannel channel, long start, long limit) {
    this.channel = channel;
    this.base = start;
    this.limit = limit;
  }

  Line line() {
    return line;
  }

  /** How many lines were left out for their length. */
  long overlong() {
    return overlong;
  }

  boolean next() throws IOException {
    while (advance()) {
      if (!skipping && line.end > line.start) {
        return true;
      }
      skipping = false;
    }
    return false;
  }

  private boolean advance() throws IOException {
    boolean plain = true;
    for (int at = nextSpecial(position); ; at = nextSpecial(at)) {
      if (at == filled) {
        at = makeRoom();
        if (!fill()) {
          return position < filled && take(filled, filled, plain);
        }
      } else if (buffer[at] == '\n' || buffer[at] == '\r') {
        return take(at, at + 1, plain);
      } else {
        plain = false;
        at++;
      }
    }
  }

  /** The next byte that is not printable ASCII, found eight at a time. */
  private int nextSpecial(int from) {
    int at = from;
    for (; at <= filled - Long.BYTES; at += Long.BYTES) {
      long word = (long) WORDS.get(buffer, at);
      long special = (word - 0x2020_2020_2020_2020L | word) & 0x8080_8080_8080_8080L;
      if (special != 0) {
        return at + Long.numberOfTrailingZeros(special) / Byte.SIZE;
      }
    }
    while (at < filled && buffer[at] >= ' ') {
      at++;
    }
    return at;
  }

  /** Returns where the bytes that are yet to be read will start. */
  private int makeRoom() {
    if (filled - position == MAX_LINE_BYTES) {
      overlong += skipping ? 0 : 1;
      skipping = true;
      position = filled;
    } else if (filled - position == buffer.length) {
      buffer = Arrays.copyOf(buffer, buffer.length * 2);
    }
    System.arraycopy(buffer, position, buffer, 0, filled - position);
    base += position;
    filled -= position;
    position = 0;
    return filled;
  }

  private boolean fill() throws IOException {
    int wanted = (int) Math.min(buffer.length - filled, limit - base - filled);
    int count =
        wanted <= 0 ? 0 : channel.read(ByteBuffer.wrap(buffer, filled, wanted), base + filled);
    filled += Math.max(count, 0);
    return count > 0;
  }

  private boolean take(int end, int next, boolean plain) {
    line.bytes = buffer;
    line.start = position;
    line.end = end;
    line.offset = base + position;
    line.nextOffset = base + next;
    line.ended = next > end;
    position = next;
    if (!plain) {
      clean();
    }
    // A Markdown fence may close on the last line of its text.
    while (line.end > line.start && (buffer[line.end - 1] == ' ' || buffer[line.end - 1] == '`')) {
      line.end--;
    }
    return true;
  }

  private void clean() {
    int kept = line.start;
    int at = line.start;
    while (at < line.end) {
      int letter = line.at(at);
      if (letter == ESCAPE && line.at(at + 1) == '[') {
        at += 2;
        while (at < line.end && line.at(at) < '@') {
          at++;
        }
      } else if (line.has(at, "\u00ef\u00bb\u00bf") || line.has(at, "\u00e2\u0080\u008b")) {
        at += 2;
      } else if (line.has(at, "\u00c2\u00a0")) {
        buffer[kept++] = ' ';
        at++;
      } else {
        // Alone, 0xa0 is the no-break space of Windows' own encoding.
        boolean space = letter == 0xa0 && (kept == line.start || buffer[kept - 1] >= 0);
        buffer[kept++] = (byte) (space || letter < ' ' ? ' ' : letter);
      }
      at++;
    }
    line.end = kept;
  }
}
