package org.lanescope.dbgapi.gdb;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Lets GDB read, and only read, the program's files on the engine's machine. */
final class FileRequests {
  private static final String NOT_FOUND = "F-1,2";
  private static final String BAD_DESCRIPTOR = "F-1,9";
  private static final String DENIED = "F-1,d";
  private static final String DONE = "F0";

  private final Map<Long, FileChannel> open = new HashMap<>();
  private long lastDescriptor;

  /** Answers what follows {@code vFile:}. */
  String answer(String request) {
    String[] parts = request.split("[:,]");
    try {
      return switch (parts[0]) {
        case "setfs" -> DONE;
        case "open" -> Packets.number(parts[2]) == 0 ? open(parts[1]) : DENIED;
        case "pread" ->
            read(Packets.number(parts[1]), Packets.length(parts[2]), Packets.number(parts[3]));
        case "close" -> close(Packets.number(parts[1]));
        default -> Packets.UNSUPPORTED;
      };
    } catch (IOException _) {
      return DENIED;
    }
  }

  private String open(String hexName) throws IOException {
    Path file = Path.of(new String(HexFormat.of().parseHex(hexName), StandardCharsets.UTF_8));
    // Opening a pipe or a device could block.
    if (!Files.isRegularFile(file)) {
      return NOT_FOUND;
    }
    open.put(++lastDescriptor, FileChannel.open(file));
    return "F" + Long.toHexString(lastDescriptor);
  }

  private String read(long descriptor, int length, long offset) throws IOException {
    FileChannel file = open.get(descriptor);
    if (file == null) {
      return BAD_DESCRIPTOR;
    }
    ByteBuffer bytes = ByteBuffer.allocate(length);
    int count = Math.max(0, file.read(bytes, offset));
    return "F%x;%s".formatted(count, Packets.binary(bytes.array(), 0, count));
  }

  private String close(long descriptor) {
    FileChannel file = open.remove(descriptor);
    if (file == null) {
      return BAD_DESCRIPTOR;
    }
    try {
      file.close();
      return DONE;
    } catch (IOException _) {
      return DENIED;
    }
  }

  void closeAll() {
    List.copyOf(open.keySet()).forEach(this::close);
  }
}
