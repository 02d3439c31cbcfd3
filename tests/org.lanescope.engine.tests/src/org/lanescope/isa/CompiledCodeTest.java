package org.lanescope.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/** Every instruction that clang makes for the test programs reads as llvm-objdump prints it. */
class CompiledCodeTest {
  private static final String SHARED_PROGRAMS =
      "assert bare calls div64 diverge histogram math matmul oob printf reduce scan stencil vadd";

  static Stream<Arguments> builds() {
    return Stream.of(
        Arguments.of("gfx90a", 64, 0),
        Arguments.of("gfx90a", 64, 2),
        Arguments.of("gfx1030", 32, 0),
        Arguments.of("gfx1030", 32, 2));
  }

  @ParameterizedTest
  @MethodSource("builds")
  void mathsProgram(String architecture, int waveSize, int optimization) {
    compare(Hip.shared("math").optimize(optimization), architecture, waveSize);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("builds")
  void sharedPrograms(String architecture, int waveSize, int optimization) {
    for (Llvm llvm : Llvm.values()) {
      for (String name : SHARED_PROGRAMS.split(" ")) {
        compare(Hip.shared(name).with(llvm).optimize(optimization), architecture, waveSize);
      }
    }
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("builds")
  void arithmeticFixtures(String architecture, int waveSize, int optimization) {
    for (String name : List.of("vector/integers.hip", "vector/floats.hip")) {
      compare(Hip.fixture(name).withoutDebugInfo().optimize(optimization), architecture, waveSize);
    }
  }

  private static void compare(Hip program, String architecture, int waveSize) {
    Disassembler disassembler =
        IsaDisassembler.of(new Architecture(architecture), waveSize).orElseThrow();
    List<Objdump.Line> lines =
        Objdump.disassemble(program.arch(architecture).codeObject(), new WaveKind(architecture, waveSize));
    List<String> differences = new ArrayList<>();
    for (Objdump.Line line : lines) {
      byte[] code = Arrays.copyOf(line.bytes(), Disassembler.MAX_INSTRUCTION_BYTES);
      DecodedInstruction decoded = disassembler.decode(code, 0, line.address());
      if (!decoded.text().equals(line.text()) || decoded.size() != line.bytes().length) {
        differences.add(line.text() + " was read as " + decoded);
      }
    }
    assertThat(lines).isNotEmpty();
    assertThat(differences.stream().limit(20)).as("%s", program).isEmpty();
  }
}
