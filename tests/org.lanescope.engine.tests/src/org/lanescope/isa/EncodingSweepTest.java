package org.lanescope.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/**
 * Compares text and size with llvm-objdump's for random encodings of every opcode number. What LLVM
 * refuses must be refused. LLVM prints some malformed encodings, such as a constant as a
 * destination, so where the texts differ, what its assembler makes of its text is compared instead.
 */
class EncodingSweepTest {
  /** Three dwords, and padding in which any misreading of them ends. */
  private static final int SLOT_BYTES = 20;

  private static final String TRIPLE = "-triple=amdgcn-amd-amdhsa";
  private static final HexFormat BYTE_LIST = HexFormat.ofDelimiter(",").withPrefix("0x");

  @TempDir Path folder;

  private final Set<String> agreed = new HashSet<>();

  private record Difference(String bytes, String expected, String actual) {}

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void agreesOnAFewVariantsOfEachOpcode(String architecture) {
    sweep(WaveKind.usual(architecture), 7);
  }

  @Tag("full")
  @ParameterizedTest
  @FieldSource("org.lanescope.testkit.WaveKind#ALL")
  void agreesOnManyVariantsOfEachOpcode(WaveKind kind) {
    sweep(kind, 25);
  }

  private void sweep(WaveKind kind, int variants) {
    List<Difference> suspects =
        compare(kind, new EncodingGenerator(kind.architecture(), variants).generate());
    List<Difference> differences = new ArrayList<>(compare(kind, reassemble(kind, suspects)));
    suspects.stream().filter(each -> each.expected().startsWith(".long")).forEach(differences::add);
    assertThat(differences.stream().limit(20)).isEmpty();
    assertThat(agreed).hasSizeGreaterThan(1200);
  }

  private List<Difference> compare(WaveKind kind, List<int[]> encodings) {
    Decoder decoder = Decoder.of(new Architecture(kind.architecture()), kind.lanes());
    List<Difference> differences = new ArrayList<>();
    for (Objdump.Line line : Objdump.disassemble(assemble(kind.architecture(), encodings), kind)) {
      // LLVM marks some malformed operands, and lets a literal follow DPP, which has no room for
      // one.
      boolean malformed = line.text().contains("/*") || line.bytes().length > 3 * Integer.BYTES;
      if (line.address() % SLOT_BYTES != 0 || malformed) {
        continue;
      }
      int[] words = encodings.get((int) (line.address() / SLOT_BYTES));
      Instruction instruction = decoder.decode(words[0], words[1], words[2]);
      String text = decoder.text(words[0], words[1], words[2]);
      if (text.equals(line.text()) && instruction.size() == line.bytes().length) {
        agreed.add(instruction.encoding() == Encoding.INVALID ? "" : instruction.mnemonic());
      } else if (instruction.encoding() != Encoding.GRAPHICS) {
        differences.add(new Difference(BYTE_LIST.formatHex(line.bytes()), line.text(), text));
      }
    }
    return differences;
  }

  private Path assemble(String architecture, List<int[]> encodings) {
    StringBuilder source = new StringBuilder();
    for (int[] words : encodings) {
      source.append(".long ").append(words[0]).append(',').append(words[1]);
      source.append(',').append(words[2]).append(",0,0\n");
    }
    Path object = folder.resolve("encodings.o");
    String cpu = "-mcpu=" + architecture;
    Llvm.V22.pipe(source.toString(), "llvm-mc", TRIPLE, cpu, "-filetype=obj", "-o", object);
    return object;
  }

  /** The encodings of those of LLVM's texts that it can assemble. */
  private static List<int[]> reassemble(WaveKind kind, List<Difference> differences) {
    List<String> command =
        List.of(
            Llvm.V22.command("llvm-mc"),
            TRIPLE,
            "-mcpu=" + kind.architecture(),
            Objdump.attributes(kind),
            "-show-encoding");
    String source =
        differences.stream().map(Difference::expected).collect(Collectors.joining("\n"));
    Command.Result result = Command.run(command, source);
    assertThat(result.status()).as(result.err()).isIn(0, 1);
    return result
        .out()
        .lines()
        .filter(line -> line.contains("encoding: ["))
        .map(line -> line.substring(line.lastIndexOf('[') + 1, line.lastIndexOf(']')))
        .map(EncodingSweepTest::threeDwords)
        .toList();
  }

  private static int[] threeDwords(String byteList) {
    byte[] bytes = Arrays.copyOf(BYTE_LIST.parseHex(byteList), 3 * Integer.BYTES);
    ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return new int[] {words.getInt(), words.getInt(), words.getInt()};
  }
}
