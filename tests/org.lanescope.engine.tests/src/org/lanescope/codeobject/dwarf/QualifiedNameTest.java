package org.lanescope.codeobject.dwarf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plain name means every instantiation, and nothing else. */
class QualifiedNameTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gpu::Tile<int, 2>::put<gpu::Shape>   | put                   | true
          gpu::Tile<int, 2>::put<gpu::Shape>   | Tile::put             | true
          gpu::Tile<int, 2>::put<gpu::Shape>   | Tile<int,2>::put      | true
          gpu::Tile<int, 2>::put<gpu::Shape>   | Tile<int,3>::put      | false
          gpu::Tile<int, 2>::put<gpu::Shape>   | Shape                 | false
          gpu::tagged[abi:v2]<int>             | tagged                | true
          gpu::tagged[abi:v2]                  | tag                   | false
          kernel<int>(gpu::Shape*)::Local::run | kernel::Local::run    | true
          kernel<int>(gpu::Shape*)::Local::run | kernel                | false
          Tile::operator<(int) const::A::run   | A::run                | true
          Tile::operator<<                     | operator<             | false
          Tile::operator<<int>                 | operator<             | true
          Tile::operator()<int>                | Tile::operator()      | true
          Tile::operator()                     | operator              | false
          (anonymous namespace)::Tile::load    | Tile::load            | true
          """)
  void matching(String name, String spelling, boolean meant) {
    assertThat(QualifiedName.parse(name).matches(QualifiedName.parse(spelling))).isEqualTo(meant);
  }
}
