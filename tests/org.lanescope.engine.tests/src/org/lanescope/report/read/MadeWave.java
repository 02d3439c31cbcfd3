package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.lanescope.contract.Dwords;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/** A wave of random values, and its text in the agent's format. */
public record MadeWave(
    long id, int lanes, long exec, int[] sgprs, int[][] vgprs, int[] agpr, int[] lds) {
  static final long PC = 0x7f00_0000_1110L;
  static final long PAGE = 0x7e00_0000_5000L;
  static final String FAULT =
      "Memory access fault by GPU node-4 (Agent handle: 0x1d0) on address 0x7e0000005000. Reason:"
          + " Page not present or supervisor privilege.\n";

  /** Its lanes store to addresses in v[0:1], of which only that of lane 3 is in {@link #PAGE}. */
  public static MadeWave of(long id, int lanes, int vgprs, int ldsWords, Random random) {
    int[][] vectors = new int[vgprs][];
    Arrays.setAll(vectors, _ -> random.ints(lanes).toArray());
    Arrays.setAll(vectors[0], lane -> (int) (lane == 3 ? PAGE : PAGE - 4096) + 4 * lane);
    Arrays.fill(vectors[1], (int) (PAGE >>> 32));
    return new MadeWave(
        id,
        lanes,
        new LaneMask(random.nextLong() | 1 << 3, lanes).bits(),
        random.ints(102).toArray(),
        vectors,
        random.ints(lanes).toArray(),
        random.ints(ldsWords).toArray());
  }

  static MadeWave of(long id) {
    return of(id, 64, 3, 16, new Random(id));
  }

  /** It is wave {@code id % 4} of workgroup {@code (id / 4, 2, 1)}. */
  public String text() {
    StringBuilder text = new StringBuilder("-".repeat(56));
    text.append(
        "\nwave_%d: pc=0x%x (kernel_code_entry=0x7f0000001100 <fill(int*)>) (stopped, reason: MEMORY_VIOLATION)\n\nscalar registers:\n"
            .formatted(id, PC));
    for (int index = 0; index < sgprs.length; index++) {
      text.append("%16s: %08x".formatted("s" + index, sgprs[index]));
      text.append(index % 4 == 3 || index == sgprs.length - 1 ? "\n" : "");
    }
    text.append(
        "\n"
            + "system registers:\n"
            + "            mode: 000003f0         trapsts: 10000100\n\n"
            + "trap registers:\n");
    text.append(
        "           ttmp6: 40000000           ttmp7: 00000000           ttmp8: %08x           ttmp9: 00000002\n"
            .formatted(id / 4));
    text.append(
        "          ttmp10: 00000001          ttmp11: %08x\n\nvector registers:\n"
            .formatted(id % 4));
    for (int index = 0; index < vgprs.length; index++) {
      appendVector(text, "v" + index, vgprs[index]);
    }
    appendVector(text, "a0", agpr);
    String mask = "%0" + lanes / 4 + "x";
    text.append(
        ("\ngeneral registers:\n%16s: %016x\n%16s: " + mask + "%16s: " + mask + "\n")
            .formatted("pc", PC, "exec", exec, "vcc", 5));
    text.append(lds.length == 0 ? "" : "\nLocal memory content:");
    for (int index = 0; index < lds.length; index++) {
      text.append(index % 8 == 0 ? "\n    0x%04x:".formatted(4 * index) : "");
      text.append(' ').append(HexFormat.of().toHexDigits(lds[index]));
    }
    return text
        + """


        Disassembly for function fill(int*):
            code object: memory://77#offset=0x5000&size=4000
            loaded at: [0x7f0000000000-0x7f0000003000]

        /src/fill.hip:
        12        out[i] = value;
            0x7f0000001108 <+8>:    global_store_dword v[0:1], v2, off

        13      }
         => 0x7f0000001110 <+16>:    s_endpgm

        End of disassembly.
        """;
  }

  private static void appendVector(StringBuilder text, String name, int[] values) {
    text.append("%16s:".formatted(name));
    for (int lane = 0; lane < values.length; lane++) {
      text.append(" [").append(lane).append("] ").append(HexFormat.of().toHexDigits(values[lane]));
    }
    text.append('\n');
  }

  /** Checks each value that the target gives for this wave, and returns how many it lacks. */
  int countMissing(Target target) {
    WaveId wave = new WaveId(id);
    List<Boolean> known = new ArrayList<>();
    known.add(agrees(target.wave(wave).orElseThrow().exec(), new LaneMask(exec, lanes)));
    known.add(agrees(target.readScalar(wave, Register.EXEC), exec));
    known.add(agrees(target.readScalar(wave, Register.VCC), 5L));
    for (int index = 0; index < sgprs.length; index++) {
      known.add(
          agrees(
              target.readScalar(wave, Register.sgpr(index)), Integer.toUnsignedLong(sgprs[index])));
    }
    for (int index = 0; index <= vgprs.length; index++) {
      Register register =
          index < vgprs.length ? Register.vgpr(index) : new Register(Register.Kind.AGPR, 0);
      int[] values = index < vgprs.length ? vgprs[index] : agpr;
      known.add(agrees(target.readVector(wave, register), values));
      for (int lane = 0; lane < lanes; lane++) {
        known.add(agrees(target.readLane(new WaveLane(wave, lane), register), values[lane]));
      }
    }
    int[] words = Dwords.of(Logs.lds(target, id));
    assertThat(words).isEqualTo(Arrays.copyOf(lds, words.length));
    return Collections.frequency(known, false) + lds.length - words.length;
  }

  private static <T> boolean agrees(Reading<T> reading, T expected) {
    if (reading instanceof Reading.Known<T>(T value) && !Objects.deepEquals(value, expected)) {
      assertThat(value).isEqualTo(expected);
    }
    return reading.known().isPresent();
  }
}
