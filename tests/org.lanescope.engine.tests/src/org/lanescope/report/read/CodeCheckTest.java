package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Assembly;
import org.lanescope.testkit.Llvm;

/** A log may come from a ROCm whose LLVM spells an instruction otherwise than ours does. */
class CodeCheckTest {
  private static final String CODE =
      """
      s_waitcnt_depctr 0xff9e
      v_add_f16 v1, v2, v3
      v_mad_u16 v1, v2, v3, v4 op_sel:[1,0,0,1]
      s_getreg_b32 s1, hwreg(1, 0, 4)
      s_getreg_b32 s1, hwreg(29)
      v_dual_mov_b32 v0, 7 :: v_dual_add_f32 v1, v2, v3
      """;

  @ParameterizedTest
  @ValueSource(strings = {"gfx1100", "gfx1201"})
  void twoVersionsOfLlvmAgreeOnlyOnTheSameInstruction(String architecture) {
    Path code = Assembly.codeObject(Llvm.V19, architecture, CODE);
    List<String> older = texts(Llvm.V19.run("llvm-objdump", "-d", code));
    List<String> newer = texts(Llvm.V22.run("llvm-objdump", "-d", "--mattr=+real-true16", code));

    assertThat(older).hasSize((int) CODE.lines().count()).isNotEqualTo(newer);
    for (int i = 0; i < older.size(); i++) {
      for (int j = 0; j < newer.size(); j++) {
        assertThat(CodeCheck.maySpellTheSame(older.get(i), newer.get(j)))
            .as("%s and %s", older.get(i), newer.get(j))
            .isEqualTo(i == j);
      }
    }
  }

  private static List<String> texts(String listing) {
    return listing
        .lines()
        .filter(line -> line.startsWith("\t"))
        .map(line -> line.substring(0, line.indexOf("//")).strip())
        .toList();
  }
}
