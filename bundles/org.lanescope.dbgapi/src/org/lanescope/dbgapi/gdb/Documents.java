package org.lanescope.dbgapi.gdb;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** What GDB reads about a process with {@code qXfer}. */
final class Documents {
  /** For the answer to {@code qSupported}. */
  static final String FEATURES =
      "qXfer:features:read+;qXfer:auxv:read+;qXfer:exec-file:read+;qXfer:threads:read+"
          + ";qXfer:libraries-svr4:read+;qXfer:siginfo:read+";

  private static final long AT_PHDR = 3;
  private static final long AT_PHNUM = 5;
  private static final int PT_DYNAMIC = 2;
  private static final int PT_PHDR = 6;
  private static final int PROGRAM_HEADER_BYTES = 56;
  private static final long DT_DEBUG = 21;
  private static final int MAX_PATH = 4096;

  /** Ends the walk of a list that the program has overwritten. */
  private static final int MAX_LIBRARIES = 10_000;

  private final Debuggee debuggee;

  Documents(Debuggee debuggee) {
    this.debuggee = debuggee;
  }

  /** Answers {@code OBJECT:read:ANNEX:OFFSET,LENGTH}. */
  String answer(String request, int thread) {
    String[] parts = request.split("[:,]");
    Optional<byte[]> document = parts[1].equals("read") ? read(parts[0], thread) : Optional.empty();
    if (document.isEmpty()) {
      return Packets.ERROR;
    }
    byte[] bytes = document.get();
    int from = Math.clamp(Packets.number(parts[3]), 0, bytes.length);
    int to = Math.min(bytes.length, from + Packets.length(parts[4]));
    return (to == bytes.length ? "l" : "m") + Packets.binary(bytes, from, to);
  }

  private Optional<byte[]> read(String object, int thread) {
    return switch (object) {
      case "features" -> text(RegisterLayout.describe());
      case "auxv" -> Optional.of(procFile("auxv"));
      case "exec-file" -> Optional.of(executable());
      case "threads" -> text(threads());
      case "libraries-svr4" -> text(libraries());
      case "siginfo" -> debuggee.read(thread, Debuggee.ThreadData.SIGNAL_INFORMATION);
      default -> Optional.empty();
    };
  }

  private static Optional<byte[]> text(String text) {
    return Optional.of(text.getBytes(StandardCharsets.UTF_8));
  }

  byte[] executable() {
    try {
      return Files.readSymbolicLink(proc("exe")).toString().getBytes(StandardCharsets.UTF_8);
    } catch (IOException _) {
      return new byte[0];
    }
  }

  private Path proc(String name) {
    return Path.of("/proc", String.valueOf(debuggee.pid()), name);
  }

  private byte[] procFile(String name) {
    try {
      return Files.readAllBytes(proc(name));
    } catch (IOException _) {
      return new byte[0];
    }
  }

  private String threads() {
    return debuggee.threads().stream()
        .map(
            thread ->
                "<thread id=\"p%x.%x\" name=\"%s\"/>"
                    .formatted(
                        debuggee.pid(), thread, attribute(procFile("task/" + thread + "/comm"))))
        .collect(Collectors.joining("", "<threads>", "</threads>"));
  }

  /** GDB could walk the loader's list itself, but with a round trip for every few bytes. */
  private String libraries() {
    long debug = loaderInterface();
    long program = debug == 0 ? 0 : word(debug, 1);
    if (program == 0) {
      return "<library-list-svr4 version=\"1.0\"/>";
    }
    StringBuilder list =
        new StringBuilder(
            "<library-list-svr4 version=\"1.0\" main-lm=\"0x%x\">".formatted(program));
    // The words of a link_map: the bias, the name, the dynamic section and the next.
    long node = word(program, 3);
    for (int count = 0; node != 0 && count < MAX_LIBRARIES; count++) {
      String name = attribute(debuggee.readMemory(word(node, 1), MAX_PATH));
      if (!name.isEmpty()) {
        list.append(
            "<library name=\"%s\" lm=\"0x%x\" l_addr=\"0x%x\" l_ld=\"0x%x\" lmid=\"0x%x\"/>"
                .formatted(name, node, word(node, 0), word(node, 2), debug));
      }
      node = word(node, 3);
    }
    return list + "</library-list-svr4>";
  }

  /** The address of {@code r_debug}, or 0 until the loader has filled it in. */
  private long loaderInterface() {
    byte[] auxiliary = procFile("auxv");
    long headers = valueOf(auxiliary, AT_PHDR);
    long bias = 0;
    for (long index = 0; index < valueOf(auxiliary, AT_PHNUM); index++) {
      long header = headers + index * PROGRAM_HEADER_BYTES;
      int type = (int) word(header, 0);
      if (type == PT_PHDR) {
        bias = headers - word(header, 2);
      } else if (type == PT_DYNAMIC) {
        int size = Math.clamp(word(header, 5), 0, Packets.MAX_LENGTH);
        return valueOf(debuggee.readMemory(bias + word(header, 2), size), DT_DEBUG);
      }
    }
    return 0;
  }

  /** Looks in pairs of words, each a tag and a value. */
  private static long valueOf(byte[] pairs, long tag) {
    ByteBuffer words = RegisterLayout.little(pairs);
    while (words.remaining() >= 2 * Long.BYTES) {
      boolean found = words.getLong() == tag;
      long value = words.getLong();
      if (found) {
        return value;
      }
    }
    return 0;
  }

  private long word(long structure, int index) {
    byte[] bytes = debuggee.readMemory(structure + (long) index * Long.BYTES, Long.BYTES);
    return bytes.length == Long.BYTES ? RegisterLayout.little(bytes).getLong() : 0;
  }

  /** A C string as the value of an XML attribute. */
  private static String attribute(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8)
        .split("\0", 2)[0]
        .replaceAll("\\p{Cntrl}", "")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("\"", "&quot;");
  }
}
