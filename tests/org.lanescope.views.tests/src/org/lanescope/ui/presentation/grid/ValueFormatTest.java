package org.lanescope.ui.presentation.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lanescope.core.LanescopeException;

/** Checks the formats against the encodings of IEEE 754 and two's complement. */
class ValueFormatTest {
  @ParameterizedTest
  @CsvSource({
    "HEX8, 0f, 0f",
    "HEX64, ffffffffffffffff, ffffffffffffffff",
    "I8, 80, -128",
    "I16, ffff, -1",
    "I32, 7fffffff, 2147483647",
    "I64, 8000000000000000, -9223372036854775808",
    "U8, ff, 255",
    "U32, ffffffff, 4294967295",
    "U64, ffffffffffffffff, 18446744073709551615",
    "F16, 3c00, 1.0",
    "F16, 2e66, 0.1",
    "F16, 7bff, 65504.0",
    "F16, 0001, 6.0e-8",
    "F16, 8000, -0.0",
    "F16, fc00, -inf",
    "BF16, 3f80, 1.0",
    "BF16, 4049, 3.14",
    "BF16, 7f80, inf",
    "F32, 3dcccccd, 0.1",
    "F32, 501502f9, 1.0e10",
    "F32, 7fc00000, NaN",
    "F64, 400921fb54442d18, 3.141592653589793"
  })
  void showsAndReadsKnownEncodings(ValueFormat format, String hex, String text) {
    long bits = Long.parseUnsignedLong(hex, 16);
    assertThat(format.text(bits)).isEqualTo(text);
    assertThat(format.parse(text)).isEqualTo(bits);
    assertThat(format.parse("0x" + hex)).isEqualTo(bits);
  }

  @ParameterizedTest
  @EnumSource(names = {"F16", "BF16"})
  void everySixteenBitFloatReadsBackFromItsText(ValueFormat format) {
    assertThat(
            LongStream.range(0, 1 << 16)
                .filter(bits -> !format.isNaN(bits) && format.parse(format.text(bits)) != bits))
        .isEmpty();
  }

  @Property(seed = "1")
  void whatIsCopiedCanBeTypedBack(@ForAll ValueFormat format, @ForAll long bits) {
    assertThat(format.text(format.parse(format.literal(bits)))).isEqualTo(format.text(bits));
  }

  @Test
  void bf16RoundsTiesToEven() {
    assertThat(ValueFormat.BF16.parse("257")).isEqualTo(0x4380);
    assertThat(ValueFormat.BF16.parse("259")).isEqualTo(0x4382);
  }

  @ParameterizedTest
  @CsvSource({
    "I8, 128, -128 to 127", "U16, -1, 0 to 65535", "HEX8, 100, does not fit hex8",
        "HEX32, 0x, hexadecimal digits",
    "I32, 1.5, a whole number", "I32, '', a whole number", "F16, 70000, too large for f16",
        "F32, 1f, a number",
    "F64, 1e999999999999, too large for f64"
  })
  void refusesWhatIsNoValueAndSaysWhatIs(ValueFormat format, String typed, String message) {
    assertThatThrownBy(() -> format.parse(typed))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesAnOverlongText() {
    assertThatThrownBy(() -> ValueFormat.U64.parse("9".repeat(1_000_000)))
        .hasMessageContaining("at most 100 characters");
  }
}
