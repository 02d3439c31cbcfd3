package org.lanescope.isa;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/** What llvm-objdump 22 makes of a file: the oracle for the decoder and the printer. */
final class Objdump {
  private static final Pattern INSTRUCTION =
      Pattern.compile("\t([^/]*+(?:/\\*.*\\*/[^/]*+)?)// ([0-9A-F]+):((?: [0-9A-F]{8})+)");

  record Line(long address, byte[] bytes, String text) {}

  private Objdump() {}

  /** Unless it is told to, LLVM 22 does not read the register halves of gfx12. */
  static String attributes(WaveKind kind) {
    String halves = kind.architecture().startsWith("gfx12") ? ",+real-true16" : "";
    return "--mattr=+wavefrontsize" + kind.lanes() + halves;
  }

  static List<Line> disassemble(Path file, WaveKind kind) {
    String listing = Llvm.V22.run("llvm-objdump", "-dz", attributes(kind), file);
    List<Line> lines = new ArrayList<>();
    for (String line : listing.split("\n")) {
      Matcher matcher = INSTRUCTION.matcher(line);
      if (matcher.lookingAt()) {
        long address = Long.parseLong(matcher.group(2), 16);
        lines.add(
            new Line(address, bytes(matcher.group(3).trim().split(" ")), matcher.group(1).strip()));
      }
    }
    return lines;
  }

  private static byte[] bytes(String[] words) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
    for (String word : words) {
      bytes.putInt(Integer.parseUnsignedInt(word, 16));
    }
    return bytes.array();
  }
}
