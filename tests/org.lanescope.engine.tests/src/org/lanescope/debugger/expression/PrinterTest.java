package org.lanescope.debugger.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;

/** Shows values of types that no compiler makes, and bytes that no terminal should get. */
class PrinterTest {
  private static final Lane NO_LANE = Site.at(() -> null, null).lane(0);

  private static String show(Type type, byte... bytes) {
    Datum datum = new Datum(NO_LANE, type, new Place.Temporary(bytes));
    return Printer.show(datum, Format.NATURAL, Printer.Limits.CONSOLE);
  }

  @Test
  void aTypeThatContainsItselfIsCutShort() {
    List<Struct.Member> parts = new ArrayList<>();
    Struct knot =
        new Struct("Knot", false, 4, () -> new Struct.Layout(parts, parts, List.of(), null));
    parts.addAll(
        List.of(
            Members.plain("", knot, 0),
            Members.plain("self", knot, 0),
            Members.plain("n", Types.INT, 0)));
    assertThat(show(knot, new byte[4])).contains("{...}").hasSizeLessThan(100_000);
    assertThat(Members.find(knot, "absent")).isEmpty();
  }

  @Test
  void whatIsUnavailableCostsOnlyItsOwnElement() {
    assertThat(show(Type.Array.of(Types.INT, 2), new byte[] {7, 0, 0, 0, 1}))
        .startsWith("{7, unavailable (");
  }

  @Test
  void stringsAreEscaped() {
    Type text = Type.Array.of(Types.CHARACTER, 6);
    assertThat(show(text, "é\033\"\n\0".getBytes(StandardCharsets.UTF_8)))
        .isEqualTo("\"é\\033\\\"\\n\"");
    assertThat(show(text, (byte) 0xe9, (byte) 'a', (byte) 0)).isEqualTo("\"\\351a\"");
  }
}
