package org.lanescope.debugger.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Architecture;
import org.lanescope.core.LdsAccess.Conflict;
import org.lanescope.core.LdsAccess.Kind;
import org.lanescope.core.LdsAccess.Touch;
import org.lanescope.core.Reading;
import org.lanescope.debugger.code.InstructionText;

/** The shapes of LDS instructions, and their conflicts against AMD's published groups of lanes. */
class BankRulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "ds_read_u8_d16_hi v1, v2 offset:7;READ;1;v2;[7]",
        "ds_write_b96 v2, v[4:6];WRITE;12;v2;[0]",
        "ds_read2st64_b64 v[0:3], v9 offset1:3;READ;8;v9;[0, 1536]",
        "ds_store_2addr_stride64_b32 v3, v0, v1 offset0:1 offset1:2;WRITE;4;v3;[256, 512]",
        "ds_add_rtn_u32 v0, v5, v1 offset:16;ATOMIC;4;v5;[16]",
        "ds_pk_add_bf16 v5, v1;ATOMIC;4;v5;[0]",
        "ds_wrxchg2_rtn_b32 v[0:1], v5, v2, v3 offset0:2 offset1:4;ATOMIC;4;v5;[8, 16]",
        "flat_load_dwordx3 v[0:2], v[6:7] offset:12;READ;12;v6;[12]",
        "flat_store_short_d16_hi v[6:7], v1;WRITE;2;v6;[0]",
        "flat_load_d16_hi_u8 v1, v[6:7];READ;1;v6;[0]",
        "flat_atomic_add_x2 v[0:1], v[6:7], v[2:3] glc;ATOMIC;8;v6;[0]",
        "flat_atomic_cmpswap_b32 v[6:7], v[2:3];ATOMIC;4;v6;[0]"
      })
  void instructionsGiveTheirWidthsAndAddresses(
      String text, Kind kind, int bytes, String address, String offsets) {
    LdsInstruction instruction = parse(text).orElseThrow();
    assertThat(instruction.kind()).isEqualTo(kind);
    assertThat(instruction.bytes()).isEqualTo(bytes);
    assertThat(instruction.address().first()).hasToString(address);
    assertThat(instruction.offsets()).hasToString(offsets);
  }

  @Test
  void exchangesTouchNothingAndUnknownAccessesAreNamed() {
    assertThat(parse("ds_bpermute_b32 v0, v1, v2")).isEmpty();
    assertThat(parse("ds_add_u32 v0, v1 gds")).isEmpty();
    assertThat(parse("global_load_dword v0, v[2:3], off")).isEmpty();
    assertThatThrownBy(() -> parse("ds_append v0")).hasMessageContaining("ds_append");
    assertThatThrownBy(() -> parse("global_load_lds_dword v[2:3], off"))
        .hasMessageContaining("unavailable");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void aStrideOfWordsConflictsByItsCommonDivisorWithTheBanks(String architecture) {
    for (int stride = 1; stride <= 64; stride++) {
      int bytes = 4 * stride;
      List<Conflict> found =
          conflicts(architecture, "ds_read_b32 v0, v1", lane -> lane * bytes).require("They");
      assertThat(found.stream().mapToInt(Conflict::ways).max().orElse(1))
          .as("stride %d", stride)
          .isEqualTo(BigInteger.valueOf(stride).gcd(BigInteger.valueOf(32)).intValue());
    }
  }

  @Test
  void oneWordIsBroadcastButUpdatedInTurns() {
    assertThat(conflicts("gfx90a", "ds_read_u8 v0, v1", lane -> lane % 4).require("They"))
        .isEmpty();
    assertThat(conflicts("gfx90a", "ds_add_u32 v0, v1", _ -> 0).require("They"))
        .extracting(Conflict::ways)
        .containsExactly(32, 32);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "gfx942;ds_read_b32 v0, v1;0-31 32-63",
        "gfx942;ds_read_b64 v[0:1], v2;0-15 16-31 32-47 48-63",
        "gfx942;ds_write_b128 v4, v[0:3];0-7 8-15 16-23 24-31 32-39 40-47 48-55 56-63",
        "gfx942;ds_read_b128 v[0:3], v4;0-3,20-23 4-7,16-19 8-11,28-31 12-15,24-27"
            + " 32-35,52-55 36-39,48-51 40-43,60-63 44-47,56-59",
        "gfx1100;ds_load_b128 v[0:3], v4;0-3,20-23 4-7,16-19 8-11,28-31 12-15,24-27",
        "gfx1201;ds_load_b128 v[0:3], v4;0-7 8-15 16-23 24-31"
      })
  void whenAllLanesNeedOneBankEachGroupConflicts(String architecture, String text, String groups) {
    assertThat(conflicts(architecture, text, lane -> 128 * lane).require("They"))
        .filteredOn(conflict -> conflict.bank() == 0)
        .extracting(conflict -> conflict.lanes().replace("lanes ", ""))
        .containsExactly(groups.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "gfx950;ds_read_b32 v0, v1",
        "gfx1030;ds_read_b64 v[0:1], v2",
        "gfx1100;ds_store_b128 v4, v[0:3]",
        "gfx942;ds_read_b96 v[0:2], v4",
        "gfx942;flat_load_dwordx2 v[0:1], v[2:3]"
      })
  void withoutAPublishedRuleThereIsNoVerdict(String architecture, String text) {
    assertThat(conflicts(architecture, text, lane -> 16 * lane).describe(List::toString))
        .startsWith("unavailable (no rule is known")
        .contains(architecture);
  }

  private static Optional<LdsInstruction> parse(String text) {
    return LdsInstruction.of(InstructionText.parse(text));
  }

  private static Reading<List<Conflict>> conflicts(
      String architecture, String text, IntUnaryOperator offsetOf) {
    int lanes = architecture.startsWith("gfx9") ? 64 : 32;
    List<Touch> touches =
        IntStream.range(0, lanes).mapToObj(at -> new Touch(at, offsetOf.applyAsInt(at))).toList();
    return new BankRules(new Architecture(architecture), lanes)
        .conflicts(parse(text).orElseThrow(), List.of(touches));
  }
}
