package org.lanescope.codeobject;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Llvm;

/** Plain names are those of llvm-cxxfilt; everything else is left alone. */
class MangledNamesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "_Z4vaddPKf",
        "_ZL6helperi",
        "_ZN2ns5inner3sumEv",
        "_ZNK3VecIfLi4EE3getEi",
        "_ZN12_GLOBAL__N_16cornerEj",
        "_Z5scaleIdLb1ELj8ELin2ELm3EEvPT_",
        "_Z3runI5PointyEvT_"
      })
  void ordinarySymbolsGetTheirName(String symbol) {
    assertThat(MangledNames.plainName(symbol))
        .isEqualTo(Llvm.V22.run("llvm-cxxfilt", "--no-params", symbol).strip());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rotate",
        "_Z",
        "_Z9short",
        "_ZN3VecIfLi4EEixEi",
        "_ZN3VecC2Ev",
        "_ZZ4workvENKUliE_clEi",
        "_Z3runIPfEvT_",
        "_Z4nameB5cxx11v",
        "_Z3runIL4Mode1EEvv",
        "_ZSt3maxIiEvv",
        "_ZN2ns"
      })
  void otherSymbolsStayAsTheyAre(String symbol) {
    assertThat(MangledNames.plainName(symbol)).isEqualTo(symbol);
  }
}
