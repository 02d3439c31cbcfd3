package org.lanescope.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.contract.Probe;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Rocm;
import org.lanescope.testkit.SamplePrograms;
import org.lanescope.testkit.WaveKind;

/** Every instruction that clang has made reads as llvm-objdump prints it. */
class CompiledCodeTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030", "gfx1201"})
  void theProbe(String architecture) throws IOException {
    WaveKind kind = WaveKind.usual(architecture);
    compare(Probe.executable(kind), kind);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("org.lanescope.testkit.SamplePrograms#builds")
  void sharedPrograms(SamplePrograms.Build build) throws IOException {
    for (String name : SamplePrograms.NAMES) {
      compare(build.executable(name), build.kind());
    }
  }

  /** These are the two architectures that rocRAND is not built for. */
  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"gfx942", "gfx1201"})
  void arithmeticFixtures(String architecture) throws IOException {
    for (String name : List.of("vector/integers.hip", "vector/floats.hip")) {
      Hip program = Hip.fixture(name).withoutDebugInfo().optimize(2).arch(architecture);
      compare(program.codeObject(), WaveKind.usual(architecture));
    }
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030", "gfx1100"})
  void rocrand(String architecture) throws IOException {
    assertThat(compare(Rocm.rocrand(), WaveKind.usual(architecture))).isGreaterThan(500_000);
  }

  /** Returns how many instructions it has compared. */
  private int compare(Path file, WaveKind kind) throws IOException {
    Architecture architecture = new Architecture(kind.architecture());
    Disassembler disassembler = IsaDisassembler.of(architecture, kind.lanes()).orElseThrow();
    List<String> differences = new ArrayList<>();
    int count = 0;
    for (CodeObject object : CodeObjectFile.open(file).load(architecture)) {
      Path copy =
          Files.write(folder.resolve("code"), object.image().toArray(ValueLayout.JAVA_BYTE));
      for (Objdump.Line line : Objdump.disassemble(copy, kind)) {
        byte[] code = Arrays.copyOf(line.bytes(), Disassembler.MAX_INSTRUCTION_BYTES);
        DecodedInstruction decoded = disassembler.decode(code, 0, line.address());
        if (!decoded.text().equals(line.text()) || decoded.size() != line.bytes().length) {
          differences.add(line.text() + " was read as " + decoded.text());
        }
        count++;
      }
    }
    assertThat(count).isPositive();
    assertThat(differences.stream().distinct().limit(20)).as("%s", file).isEmpty();
    return count;
  }
}
