package org.lanescope.dbgapi.postmortem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.lanescope.contract.Dwords;
import org.lanescope.contract.StateContract;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.testkit.Checkout;

/** Cores that others wrote keep the contract, and show what AMD's debug agent prints for them. */
class SharedCoresTest {
  private static final Pattern HEADING =
      Pattern.compile(
          "wave_(\\d+): pc=0x(\\w+) \\(kernel_code_entry=0x(\\w+).*?\\) \\((?:stopped, reason:"
              + " )?(\\w+)");
  private static final Pattern SCALAR = Pattern.compile("\\b([a-z]\\w*): (\\p{XDigit}{8,16})\\b");
  private static final Pattern VECTOR = Pattern.compile("(?m)^ +([va]\\d+): (\\[0].*)");
  private static final Pattern LDS_ROW = Pattern.compile("(?m)^ +0x(\\w{4}): (.*)");
  private static final Pattern INSTRUCTION =
      Pattern.compile("0x(\\w+) <\\+\\d+>: +([^#\\n]*)(?:# 0x(\\w+))?");

  private static long hex(String digits) {
    return Long.parseUnsignedLong(digits, 16);
  }

  private static int[] words(String text) {
    return Stream.of(text.replaceAll("\\[\\d+]", "").strip().split(" +"))
        .mapToInt(word -> (int) hex(word))
        .toArray();
  }

  private abstract static class Reported extends StateContract {
    @Override
    protected Target openAtTrap() {
      return Cores.open(Checkout.shared("cores/" + architecture() + ".gpucore")).target();
    }

    @Test
    void everyValueIsThatOfTheAgentsReport() throws IOException {
      String report = Files.readString(Checkout.shared("cores/" + architecture() + "-agent.txt"));
      List<String> sections =
          Stream.of(report.split("-{56}\n")).filter(section -> !section.isBlank()).toList();
      try (Target target = openAtTrap()) {
        assertThat(target.waves()).hasSameSizeAs(sections);
        for (String section : sections) {
          Wave wave = checkHeading(target, section);
          checkRegisters(target, wave.id(), section);
          checkLds(target, wave.id(), section);
          checkInstructions(target, wave, section);
        }
      }
    }

    private static Wave checkHeading(Target target, String section) {
      Matcher heading = HEADING.matcher(section);
      assertThat(heading.find()).isTrue();
      Wave wave = target.wave(new WaveId(Long.parseLong(heading.group(1)))).orElseThrow();
      assertThat(wave.pc()).isEqualTo(Reading.of(hex(heading.group(2))));
      assertThat(target.dispatches().getFirst().kernelEntry()).isEqualTo(hex(heading.group(3)));
      assertThat(wave.reasons())
          .isEqualTo(
              heading.group(4).equals("running")
                  ? Set.of()
                  : Set.of(StopReason.valueOf(heading.group(4))));
      return wave;
    }

    private static void checkRegisters(Target target, WaveId wave, String section) {
      List<Register> seen = new ArrayList<>(List.of(Register.SCC));
      SCALAR
          .matcher(section)
          .results()
          .forEach(
              found -> {
                seen.add(Register.named(found.group(1)).orElseThrow());
                // The library keeps its handle there, which depends on the cores that it has opened
                // before.
                if (!found.group(1).equals("ttmp4")) {
                  assertThat(target.readScalar(wave, seen.getLast()))
                      .as(found.group(1))
                      .isEqualTo(Reading.of(hex(found.group(2))));
                }
              });
      VECTOR
          .matcher(section)
          .results()
          .forEach(
              found -> {
                seen.add(Register.named(found.group(1)).orElseThrow());
                assertThat(target.readVector(wave, seen.getLast()).require("It"))
                    .isEqualTo(words(found.group(2)));
              });
      assertThat(target.registers(wave)).containsExactlyInAnyOrderElementsOf(seen);
    }

    private static void checkLds(Target target, WaveId wave, String section) {
      int[] expected =
          LDS_ROW
              .matcher(section)
              .results()
              .flatMapToInt(row -> IntStream.of(words(row.group(2))))
              .toArray();
      assertThat(
              Dwords.of(
                  target.readMemory(
                      new WaveLane(wave, 0), new Address(AddressSpace.LOCAL, 0), 1 << 16)))
          .isNotEmpty()
          .isEqualTo(expected);
    }

    private void checkInstructions(Target target, Wave wave, String section) {
      Disassembler library =
          ((Disassembler.Provider) target).of(architecture(), wave.size()).orElseThrow();
      assertThat(INSTRUCTION.matcher(section).results().toList())
          .isNotEmpty()
          .allSatisfy(
              line -> {
                long address = hex(line.group(1));
                DecodedInstruction decoded =
                    library.decode(
                        target.readMemory(null, Address.global(address), 24).bytes(), 0, address);
                assertThat(decoded.text()).isEqualTo(line.group(2).strip());
                assertThat(decoded.branchTarget())
                    .isEqualTo(
                        line.group(3) == null
                            ? OptionalLong.empty()
                            : OptionalLong.of(hex(line.group(3))));
              });
    }
  }

  @Nested
  class Gfx90a extends Reported {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX90A;
    }
  }

  @Nested
  class Gfx1100 extends Reported {
    @Override
    protected Architecture architecture() {
      return new Architecture("gfx1100");
    }
  }
}
