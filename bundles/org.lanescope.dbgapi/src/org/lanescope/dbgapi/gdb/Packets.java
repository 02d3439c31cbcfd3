package org.lanescope.dbgapi.gdb;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.Consumer;

/** The protocol's framing. A packet is a string with one character for each byte. */
final class Packets {
  /** The longest that GDB is told it may send or ask for. A longer one is dropped. */
  static final int MAX_LENGTH = 0x2_0000;

  /** Stands for the byte that asks for a stop, which comes outside any packet. */
  static final String INTERRUPT = "\3";

  static final String OK = "OK";
  static final String ERROR = "E01";
  static final String UNSUPPORTED = "";

  /** The hash sign and the checksum's two digits. */
  private static final int TRAILER = 3;

  private final Consumer<byte[]> toGdb;
  private final StringBuilder partial = new StringBuilder();
  private boolean inside;
  private boolean acknowledges = true;

  Packets(Consumer<byte[]> toGdb) {
    this.toGdb = toGdb;
  }

  void stopAcknowledging() {
    acknowledges = false;
  }

  /** Hands on each packet that these bytes complete. */
  void read(byte[] bytes, Consumer<String> handler) {
    for (byte each : bytes) {
      char next = (char) Byte.toUnsignedInt(each);
      if (next == '$') {
        inside = true;
        partial.setLength(0);
      } else if (inside) {
        partial.append(next);
        finishIfWhole(handler);
      } else if (next == INTERRUPT.charAt(0)) {
        handler.accept(INTERRUPT);
      }
    }
  }

  private void finishIfWhole(Consumer<String> handler) {
    int end = partial.length() - TRAILER;
    if (end > MAX_LENGTH) {
      inside = false;
      write("-");
    } else if (end >= 0 && partial.charAt(end) == '#') {
      inside = false;
      String packet = partial.substring(0, end);
      boolean intact = checksum(packet).equalsIgnoreCase(partial.substring(end + 1));
      if (acknowledges) {
        write(intact ? "+" : "-");
      }
      if (intact) {
        handler.accept(packet);
      }
    }
  }

  void send(String packet) {
    write("$" + packet + "#" + checksum(packet));
  }

  private void write(String text) {
    toGdb.accept(text.getBytes(StandardCharsets.ISO_8859_1));
  }

  private static String checksum(String packet) {
    return HexFormat.of().toHexDigits((byte) packet.chars().sum());
  }

  /** Bytes as they go into a reply that is not in hexadecimal. */
  static String binary(byte[] bytes, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int index = from; index < to; index++) {
      char next = (char) Byte.toUnsignedInt(bytes[index]);
      if ("#$}*".indexOf(next) >= 0) {
        text.append('}').append((char) (next ^ 0x20));
      } else {
        text.append(next);
      }
    }
    return text.toString();
  }

  static long number(String hex) {
    return Long.parseUnsignedLong(hex, 16);
  }

  /** A count of bytes, cut to what fits a reply in which each takes two characters. */
  static int length(String hex) {
    return Math.clamp(number(hex), 0, MAX_LENGTH / 2);
  }
}
