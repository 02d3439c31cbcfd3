package org.lanescope.codeobject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.LanescopeException;
import org.lanescope.testkit.Llvm;

/** Compares what is read from a code object with what LLVM's tools print. */
class CodeObjectTest {
  private final Path file = Shapes.source().codeObject();
  private final CodeObject code = Shapes.read(file);

  @Test
  void symbolsAreThoseOfReadelf() {
    List<String> expected =
        Shapes.matches(
            readelf("--symbols"), "^ +\\d+: (\\w+) +(\\d+) \\w+ +\\w+ +\\w+ +(?:\\d+|ABS) (\\S+)$");
    assertThat(
            code.symbols().stream()
                .map(s -> "%016x %d %s".formatted(s.address(), s.size(), s.name())))
        .isNotEmpty()
        .hasSameElementsAs(expected);
  }

  @Test
  void segmentsAreThoseOfReadelf() {
    List<String> expected =
        Shapes.matches(readelf("--segments"), "LOAD +\\w+ (\\w+) \\w+ (\\w+) (\\w+) R(.)(.)");
    assertThat(code.segments().stream().map(CodeObjectTest::describe))
        .isNotEmpty()
        .isEqualTo(expected);
  }

  @Test
  void relocationsAreThoseOfReadelf() {
    List<String> expected =
        Shapes.matches(
            readelf("--dyn-relocations"), "^(\\w{16}) +\\w{8}(\\w{8}) R_AMDGPU.* (\\w+)$");
    assertThat(
            code.relocations().stream()
                .map(r -> "%016x %08x %x".formatted(r.address(), r.type(), r.addend())))
        .isNotEmpty()
        .isEqualTo(expected);
  }

  @Test
  void findsTheFunctionAroundAnAddress() {
    Symbol rotate = code.symbol("rotate").orElseThrow();
    assertThat(code.functionAt(rotate.address() + rotate.size() - 1)).contains(rotate);
    assertThat(code.functionAt(rotate.address() + rotate.size())).isNotEqualTo(Optional.of(rotate));
    assertThat(code.functionAt(0)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"V19, 4, gfx90a, 64", "V19, 5, gfx1030, 32", "V22, 6, gfx90a, 64"})
  void kernelsAreThoseOfTheMetadata(Llvm llvm, int version, String architecture, int waveSize) {
    Path built =
        Shapes.source()
            .with(llvm)
            .arch(architecture)
            .flags("-mcode-object-version=" + version)
            .codeObject();
    CodeObject read = Shapes.read(built);
    String notes = Llvm.V22.run("llvm-readelf", "--notes", built);

    assertThat(read.version()).isEqualTo(version);
    assertThat(
            read.kernels().stream()
                .flatMap(kernel -> kernel.arguments().stream())
                .map(a -> a.offset() + " " + a.size() + " " + a.valueKind()))
        .isEqualTo(
            Shapes.matches(
                notes, "\\.offset: +(\\d+)\\s+\\.size: +(\\d+)\\s+\\.value_kind: +(\\w+)"));
    assertThat(read.kernels().stream().map(k -> k.privateSegmentSize() + " " + k.sgprCount()))
        .isEqualTo(
            Shapes.matches(
                notes, "\\.private_segment_fixed_size: +(\\d+)\\s+\\.sgpr_count: +(\\d+)"));
    assertThat(read.kernels())
        .hasSize(3)
        .allSatisfy(
            kernel -> {
              assertThat(kernel.waveSize()).isEqualTo(waveSize);
              assertThat(kernel.entry())
                  .isEqualTo(read.symbol(kernel.name()).orElseThrow().address());
              assertThat(kernel.descriptor().kernargSize()).isEqualTo(kernel.kernargSize());
            });
    Kernel rotate = read.kernel("rotate").orElseThrow();
    assertThat(rotate.explicitArguments())
        .extracting(KernelArgument::size)
        .containsExactly(1, 8, 8);
    assertThat(rotate.groupSegmentSize()).isEqualTo(96 * Double.BYTES);
  }

  @Test
  void processorNumbersAreThoseOfReadelf(@TempDir Path folder) throws IOException {
    byte[] image = Files.readAllBytes(file);
    List<Object> arguments = new ArrayList<>(List.of("--file-header"));
    List<String> ours = new ArrayList<>();
    for (int number = 0x20; number < 0x60; number++) {
      image[48] = (byte) number;
      String name = CodeObject.read("patched", MemorySegment.ofArray(image)).architecture().name();
      // LLVM 22 has withdrawn two processors that earlier releases compile for.
      if (name.startsWith("gfx") && !name.matches("gfx94[01]")) {
        ours.add(name);
        arguments.add(Files.write(folder.resolve(name), image));
      }
    }
    assertThat(ours)
        .isEqualTo(
            Shapes.matches(
                Llvm.V22.run("llvm-readelf", arguments.toArray()), "Flags:.*?(gfx[\\w-]+)"));
  }

  @Test
  void refusesOtherVersionsByName() throws IOException {
    byte[] image = Files.readAllBytes(file);
    image[8] = 1;
    assertThatThrownBy(() -> CodeObject.read("old.co", MemorySegment.ofArray(image)))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContainingAll("old.co", "version 3", "-mcode-object-version=5");
  }

  private String readelf(String option) {
    return Llvm.V22.run("llvm-readelf", "--wide", option, file);
  }

  private static String describe(Segment segment) {
    return "0x%016x 0x%06x 0x%06x %s %s"
        .formatted(
            segment.address(),
            segment.bytes().byteSize(),
            segment.memorySize(),
            segment.isWritable() ? "W" : " ",
            segment.isExecutable() ? "E" : " ");
  }
}
