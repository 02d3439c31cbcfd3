package org.lanescope.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Long names lose their innermost template arguments first. */
class NameFoldingTest {
  private static final String LONG =
      "a_policy_with_a_very_long_name_indeed, and_another_one_just_as_long_as_that";

  @Test
  void aShortNameStaysWhole() {
    assertThat(NameFolding.fold("reduce<Sum<float>, 256>")).isEqualTo("reduce<Sum<float>, 256>");
  }

  @Test
  void innerArgumentsFoldBeforeOuterOnes() {
    assertThat(NameFolding.fold("ns::reduce<Sum<" + LONG + ">, 256>"))
        .isEqualTo("ns::reduce<Sum<…>, 256>");
    assertThat(NameFolding.fold("Tile<" + LONG + ">::load<4>")).isEqualTo("Tile<…>::load<4>");
  }

  @Test
  void theBracketsOfOperatorsEncloseNothing() {
    assertThat(NameFolding.fold("Tile<" + LONG + ">::operator<<")).isEqualTo("Tile<…>::operator<<");
    assertThat(NameFolding.fold("Tile<(1 > 2), " + LONG + ">::operator->"))
        .isEqualTo("Tile<…>::operator->");
  }

  @Test
  void parametersFoldLast() {
    assertThat(NameFolding.fold("(anonymous namespace)::run<int>(" + LONG + ")"))
        .isEqualTo("(anonymous namespace)::run<int>(…)");
  }

  @Test
  void aNameWhoseBracketsDoNotMatchStaysWhole() {
    assertThat(NameFolding.fold("cut<" + LONG)).isEqualTo("cut<" + LONG);
  }
}
