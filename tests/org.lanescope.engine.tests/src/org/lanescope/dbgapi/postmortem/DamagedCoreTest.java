package org.lanescope.dbgapi.postmortem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Recording;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.testkit.Rocm;

/** Every kind of damage gets its own diagnosis, and leaves the library fit for the next core. */
class DamagedCoreTest {
  private final CoreEditor core = new CoreEditor(sound());
  private final ByteBuffer bytes = core.bytes;
  @TempDir Path folder;

  private Path saved() throws IOException {
    return core.save(folder.resolve("damaged"));
  }

  private static void assertRefused(Path file, String... diagnosis) {
    assertThatThrownBy(() -> Cores.open(file))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContaining(file.toString())
        .hasMessageContainingAll(diagnosis);
    assertThat(remarksOn(sound())).isEmpty();
  }

  private static Path sound() {
    return Cores.ofProbe(Architecture.GFX1030);
  }

  private static String remarksOn(Path file) {
    Recording.Opened opened = Cores.open(file);
    try (Target target = opened.target()) {
      assertThat(target.waves()).hasSize(9);
    }
    return String.join("\n", opened.remarks());
  }

  @Test
  void whatIsNoCore() throws IOException {
    assertRefused(folder.resolve("absent"), "no such file");
    assertRefused(folder, "not a regular file");
    assertRefused(Files.createFile(folder.resolve("empty")), "is empty");
    assertRefused(
        Files.writeString(folder.resolve("log"), "Memory access fault"), "not an ELF file");
    assertRefused(Rocm.dbgapi(), "a program or a library");
    assertThatThrownBy(() -> Cores.open(sound(), saved())).hasMessageContaining("are GPU cores");
  }

  @Test
  void truncatedNote() throws IOException {
    core.onlyDriverNote(200);
    assertRefused(saved(), "too short for the 1 queue records");
  }

  @Test
  void unknownNoteVersion() throws IOException {
    bytes.putLong(core.note(), 2);
    assertRefused(saved(), "format version 2");
  }

  @Test
  void absurdAgentCount() throws IOException {
    bytes.putInt(core.note() + 24, -1);
    assertRefused(saved(), "4294967295 GPU records");
  }

  @Test
  void oldDriver() throws IOException {
    bytes.putInt(core.note() + 12, 12);
    assertRefused(saved(), "version 1.12", "Update amdgpu");
  }

  @Test
  void newerRuntime() throws IOException {
    bytes.putInt(core.at(core.codeObjectList()), 11);
    assertRefused(saved(), "ROCdbgapi 0.77.2", "debug version 11", "--dbgapi");
  }

  @Test
  void unknownTarget() throws IOException {
    bytes.putInt(core.agent() + 88, 130_105);
    assertRefused(saved(), "cannot debug the gfx1315", "--dbgapi");
  }

  @Test
  void badSaveAreaHeader() throws IOException {
    bytes.putInt(core.at(core.saveArea()) + 4, -4);
    assertRefused(saved(), "context save area contradicts itself");
  }

  @Test
  void packetOutsideTheIndexWindow() throws IOException {
    bytes.putLong(core.at(bytes.getLong(core.queue() + 16)), 0);
    assertRefused(saved(), "is damaged", "is not within");
  }

  @Test
  void badAperture() throws IOException {
    bytes.putLong(core.agent() + 8, 5L << 48);
    assertRefused(saved(), "is damaged", "aperture");
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 24, 32})
  void missingMemoryOfTheQueue(int field) throws IOException {
    core.without(bytes.getLong(core.queue() + field));
    assertRefused(saved(), "cannot be read without the memory at 0x7e", "Add the host core");
  }

  @Test
  void codeObjectListThatLoops() throws IOException {
    bytes.putLong(core.firstNode() + 24, bytes.getLong(core.at(core.codeObjectList()) + 8));
    assertThat(remarksOn(saved())).contains("list of code objects", "loops");
  }

  @Test
  void damagedAnnotations() throws IOException {
    int name = core.queue() + 64 + 24;
    bytes.putLong(name + "Simulated gfx1030".length() + 17, Long.MAX_VALUE);
    assertThat(remarksOn(saved())).contains("simulator's note is damaged");
  }

  @Test
  void cutWhereWavesCannotBeRead() throws IOException {
    Path file = folder.resolve("cut");
    assertRefused(core.saveCut(file, 100), "cut short", "ulimit -c");
    assertRefused(core.saveCut(file, core.note() + 100), "cut short", "ulimit -c");
    assertRefused(
        core.saveCut(file, core.at(core.saveArea()) + 5000),
        "cannot be read without",
        "cut short",
        "ulimit -c");
  }

  @Test
  void cutInTheProgramsBuffers() throws IOException {
    int last = (int) bytes.getLong(core.segmentHeader(bytes.getChar(56) - 1) + 8);
    long address = bytes.getLong(core.segmentHeader(bytes.getChar(56) - 1) + 16);
    Path file = core.saveCut(folder.resolve("cut"), last + 8);

    assertThat(remarksOn(file)).contains("cut short", "ulimit -c");
    try (Target target = Cores.open(file).target()) {
      MemoryBlock block = target.readMemory(null, Address.global(address), 16);
      assertThat(block.bytes()).hasSize(8);
      assertThat(block.shortfall()).contains("cut off");
    }
  }

  @Test
  @Tag("full")
  void randomDamageNeverEndsInAnInternalError() throws IOException {
    Path small = Cores.synthetic(folder.resolve("small"), 8, 4096);
    Random random = new Random(1);
    int opened = 0;
    for (int round = 0; round < 500; round++) {
      CoreEditor editor = new CoreEditor(small);
      int area = editor.at(editor.saveArea());
      int[] starts = {
        0,
        editor.note(),
        area,
        area + 420,
        area + 512 + 8192 + 400,
        editor.at(editor.bytes.getLong(editor.queue() + 8))
      };
      for (int start : starts) {
        if (random.nextInt(3) == 0) {
          editor.bytes.put(start + random.nextInt(240), (byte) random.nextInt());
        }
      }
      try (Target target = Cores.open(editor.save(folder.resolve("random"))).target()) {
        opened++;
        target.waves().forEach(wave -> readAll(target, wave));
      } catch (LanescopeException e) {
        assertThat(e).hasMessageContaining("random");
      }
    }
    assertThat(opened).isBetween(1, 499);
  }

  private static void readAll(Target target, Wave wave) {
    target.registers(wave.id()).forEach(register -> target.readScalar(wave.id(), register));
    Stream.of(AddressSpace.values())
        .forEach(space -> target.readMemory(new WaveLane(wave.id(), 1), new Address(space, 0), 64));
  }
}
