package org.lanescope.dbgapi.postmortem;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.contract.Probe;
import org.lanescope.core.Architecture;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.testkit.Hip;

/** Cores as hardware leaves them: in two files, and with their code objects elsewhere. */
class CoreSourcesTest {
  private final Path program = Probe.executable(Architecture.GFX90A);
  private final CoreEditor core = asOfHardware();
  @TempDir Path folder;

  private static CoreEditor asOfHardware() {
    return new CoreEditor(Cores.ofProbe(Architecture.GFX90A)).onlyDriverNote();
  }

  private static Path otherProgram() {
    return Hip.fixture("debugger/stepping.hip").arch("gfx90a", "gfx1030").executable();
  }

  /** Checks that the waves show, with or without their code, and returns the remarks. */
  private static String assertOpens(
      boolean withCode, List<Path> files, Path program, Path... places) {
    Recording.Opened opened = Cores.open(new Recording.Core(files, program, List.of(places)));
    try (Target target = opened.target()) {
      assertThat(target.waves()).hasSize(6).allMatch(Wave::hasFaulted);
      assertThat(target.readVector(new WaveId(6), Register.vgpr(0)).known()).isPresent();
      assertThat(target.codeObjects())
          .map(
              code ->
                  code.loadBias()
                      + CodeObject.read("it", code.image()).kernel("probe").orElseThrow().entry())
          .isEqualTo(withCode ? List.of(target.dispatches().getFirst().kernelEntry()) : List.of());
    }
    return String.join("\n", opened.remarks());
  }

  private List<Path> saved() throws IOException {
    return List.of(core.save(folder.resolve("gpucore.7")));
  }

  private byte[] codeObject() {
    return CodeObjectFile.open(program)
        .load(Architecture.GFX90A)
        .getFirst()
        .image()
        .toArray(JAVA_BYTE);
  }

  @Test
  void aMergedCoreNeedsNothingElse() throws IOException {
    assertThat(assertOpens(true, saved(), program)).isEmpty();
  }

  @Test
  void theHostCoreHoldsTheListOfCodeObjects() throws IOException {
    Path host = asOfHardware().asHostCoreOf(core.codeObjectList()).save(folder.resolve("core.7"));
    core.without(core.codeObjectList());
    assertThat(assertOpens(true, List.of(host, saved().getFirst()), null)).isEmpty();
    assertThatThrownBy(() -> Cores.open(host))
        .hasMessageContainingAll("no GPU state", "gpucore.PID");
  }

  @Test
  void withoutTheHostCoreWavesShowAndTheProgramGivesTheCode() throws IOException {
    core.without(core.codeObjectList());
    assertThat(assertOpens(false, saved(), null))
        .contains("Add the host core", "no names, lines or instructions", "Name the program");
    assertThat(assertOpens(true, saved(), program))
        .contains("Add the host core")
        .doesNotContain("no names");
  }

  @Test
  void aCodeObjectIsReadFromThePartOfTheFileThatItsUriNames() throws IOException {
    byte[] image = codeObject();
    Files.write(
        folder.resolve("a+b é"), ByteBuffer.allocate(image.length + 8192).put(4096, image).array());
    core.withUri("file://%s/a+b%%20%%C3%%A9#offset=0x1000&size=%d".formatted(folder, image.length));
    assertThat(assertOpens(true, saved(), null)).isEmpty();
  }

  @Test
  void aFileThatHasMovedIsFoundInTheSearchPath() throws IOException {
    core.withUri("file://" + folder + "/gone#offset=4096&size=100");
    Path objects = Files.createDirectory(folder.resolve("saved objects"));
    Files.write(objects.resolve("1_whatever"), codeObject());
    Files.writeString(objects.resolve("0 notes"), "not a code object");
    assertThat(assertOpens(false, saved(), null)).contains("gone", "no such file");
    assertThat(assertOpens(true, saved(), null, objects)).isEmpty();
    assertThatThrownBy(() -> assertOpens(true, saved(), null, folder.resolve("typo")))
        .hasMessageContainingAll("typo", "Check the path");
  }

  @Test
  void aRebuiltOrWrongProgramLendsNoCode() throws IOException {
    Path rebuilt =
        Files.write(
            folder.resolve("rebuilt"),
            CodeObjectFile.open(otherProgram())
                .load(Architecture.GFX90A)
                .getFirst()
                .image()
                .toArray(JAVA_BYTE));
    core.withUri("file://" + rebuilt);
    assertThat(assertOpens(false, saved(), otherProgram()))
        .contains("rebuilt does not match the code in memory", otherProgram() + " is not used");
  }
}
