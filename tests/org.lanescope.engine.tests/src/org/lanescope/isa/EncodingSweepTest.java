package org.lanescope.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/**
 * Compares text and size with llvm-objdump's for random encodings of every opcode number. LLVM
 * prints some malformed encodings, such as a constant as a destination; a difference is excused if
 * LLVM marks the text as invalid, or its own assembler does not turn its text back into the same
 * bytes.
 */
class EncodingSweepTest {
  /** Three dwords, and padding in which any misreading of them ends. */
  private static final int SLOT_BYTES = 20;

  private static final String TRIPLE = "-triple=amdgcn-amd-amdhsa";
  private static final HexFormat BYTE_LIST = HexFormat.ofDelimiter(",").withPrefix("0x");

  @TempDir Path folder;

  private record Difference(String bytes, String expected, String actual) {}

  @ParameterizedTest
  @CsvSource({"gfx90a,64", "gfx942,64", "gfx1030,32", "gfx1100,32", "gfx1201,32"})
  void agreesOnAFewVariantsOfEachOpcode(String architecture, int waveSize) {
    sweep(architecture, waveSize, 7);
  }

  @Tag("full")
  @ParameterizedTest
  @FieldSource("org.lanescope.testkit.WaveKind#ALL")
  void agreesOnManyVariantsOfEachOpcode(WaveKind kind) {
    sweep(kind.architecture(), kind.lanes(), 25);
  }

  private void sweep(String architecture, int waveSize, int variants) {
    List<int[]> encodings = new EncodingGenerator(architecture, variants).generate();
    Decoder decoder = Decoder.of(new Architecture(architecture), waveSize);
    WaveKind kind = new WaveKind(architecture, waveSize);
    Set<String> agreed = new HashSet<>();
    List<Difference> differences = new ArrayList<>();
    for (Objdump.Line line : Objdump.disassemble(assemble(architecture, encodings), kind)) {
      if (line.address() % SLOT_BYTES != 0) {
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
    differences.removeIf(each -> each.expected().contains("/*Invalid"));
    Set<String> wellFormed = reassemble(kind, differences);
    differences.removeIf(
        each -> !each.expected().startsWith(".long") && !wellFormed.contains(each.bytes()));
    assertThat(differences.stream().limit(20)).isEmpty();
    assertThat(agreed).hasSizeGreaterThan(1200);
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

  /** The bytes of those of LLVM's texts that it can assemble. */
  private static Set<String> reassemble(WaveKind kind, List<Difference> differences) {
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
        .collect(Collectors.toSet());
  }
}
