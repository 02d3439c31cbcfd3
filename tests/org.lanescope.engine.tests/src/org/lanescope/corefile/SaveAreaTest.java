package org.lanescope.corefile;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Dim3;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.corefile.driver.AgentRecord;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.driver.KfdNote;
import org.lanescope.corefile.driver.QueueRecord;
import org.lanescope.corefile.wave.SaveArea;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.corefile.wave.WaveShape;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.Client;
import org.lanescope.dbgapi.binding.CodeObjectHandle;
import org.lanescope.dbgapi.binding.Library;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Rocm;

/** The real ROCdbgapi is the oracle for what a save area means. */
class SaveAreaTest {
  private static final long CODE = 0x7f00_1000_0000L;
  private static final Dim3 GROUP = new Dim3(70_000, 3, 2);
  private static final List<StopReason> REASONS =
      List.of(
          StopReason.BREAKPOINT,
          StopReason.FP_INPUT_DENORMAL,
          StopReason.FP_DIVIDE_BY_0,
          StopReason.FP_OVERFLOW,
          StopReason.FP_UNDERFLOW,
          StopReason.FP_INEXACT,
          StopReason.FP_INVALID_OPERATION,
          StopReason.INT_DIVIDE_BY_0,
          StopReason.DEBUG_TRAP,
          StopReason.ASSERT_TRAP,
          StopReason.TRAP,
          StopReason.MEMORY_VIOLATION,
          StopReason.ADDRESS_ERROR,
          StopReason.ILLEGAL_INSTRUCTION);
  private static final List<Register> SCALARS =
      List.of(
          Register.sgpr(0),
          Register.sgpr(101),
          Register.M0,
          Register.VCC,
          Register.EXEC,
          new Register(Register.Kind.TTMP, 13));

  @TempDir Path folder;

  private record Reader(CoreFile file) implements Client.Core {
    @Override
    public byte[] note() {
      return file.note(KfdNote.OWNER, KfdNote.TYPE).orElseThrow().toArray(JAVA_BYTE);
    }

    @Override
    public long read(long address, MemorySegment into) {
      return new CoreMemory(List.of(file)).read(address, into);
    }

    @Override
    public long write(long address, MemorySegment from) {
      return 0;
    }
  }

  private void inspect(CoreBuilder builder, BiConsumer<AttachedProcess, Target> checks) {
    builder.addCode(Region.of(CODE, MemorySegment.ofArray(new byte[4096])));
    builder.write(folder.resolve("core"), List.of());
    try (Library library = Library.open(Rocm.dbgapi())) {
      AttachedProcess process = library.attach(new Reader(CoreFile.open(folder.resolve("core"))));
      Stream.generate(process::nextEvent)
          .takeWhile(Optional::isPresent)
          .forEach(event -> event.orElseThrow().processed());
      try (Target view = new ProcessView(process, List::of)) {
        checks.accept(process, view);
      }
    }
  }

  private static DispatchPacket packet(int workItems) {
    return new DispatchPacket(
        new Dim3(workItems, 1, 1), new Dim3(workItems * 100_000, 4, 4), 40, 600, CODE, 0);
  }

  private static int pattern(int wave, int salt) {
    return (wave + 1) * 0x0101_0101 ^ salt * 0x9e37_79b9;
  }

  private static int[] lanes(int wave, int salt, int count) {
    return IntStream.range(0, count).map(lane -> pattern(wave, salt + lane)).toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "GFX90A,64,12",
    "GFX942,64,4",
    "GFX1030,32,0",
    "GFX1030,64,0",
    "GFX1100,32,0",
    "GFX1100,64,0",
    "GFX1201,32,0",
    "GFX1201,64,0"
  })
  void theLibraryReadsWhatWasWritten(WaveLayout layout, int lanes, int agprs) {
    int count = REASONS.size() + 1;
    List<Register> vectors =
        agprs == 0
            ? List.of(Register.vgpr(0), Register.vgpr(19))
            : List.of(Register.vgpr(19), new Register(Register.Kind.AGPR, agprs - 1));
    try (CoreBuilder builder = new CoreBuilder(CODE + 4096)) {
      List<CoreBuilder.BlankWave> blanks =
          builder.addQueue(
              builder.addAgent(layout, count),
              List.of(packet(1), packet(count * lanes)),
              List.of(new CoreBuilder.Workgroup(new WaveShape(lanes, 20, agprs, 600), count)));
      for (int i = 0; i < count; i++) {
        fill(blanks.get(i), i, vectors);
      }
      blanks.getFirst().saved().lds().set(JAVA_BYTE, 599, (byte) 42);
      inspect(
          builder,
          (_, view) -> {
            assertThat(view.agents())
                .extracting(Agent::architecture)
                .containsExactly(layout.architecture());
            List<Wave> waves = view.waves();
            assertThat(waves).hasSize(count).extracting(Wave::size).containsOnly(lanes);
            for (int i = 0; i < count; i++) {
              check(view, waves.get(i), i, vectors);
            }
          });
    }
  }

  private static void fill(CoreBuilder.BlankWave blank, int i, List<Register> vectors) {
    SavedWave wave = blank.saved();
    SCALARS.forEach(register -> wave.setScalar(register, pattern(i, SCALARS.indexOf(register))));
    vectors.forEach(
        register ->
            wave.setVector(register, lanes(i, register.index(), wave.slot().shape().lanes())));
    wave.setScalar(Register.PC, CODE + 4 * i);
    wave.setScalar(Register.SCC, i % 2);
    wave.traps().place(1, GROUP, i);
    if (i < REASONS.size()) {
      wave.traps().stop(Set.of(REASONS.get(i)));
    }
    blank.scratch().setAtIndex(JAVA_INT, 9L * wave.slot().shape().lanes() + 5, i + 1);
  }

  private static void check(Target view, Wave wave, int i, List<Register> vectors) {
    assertThat(wave.reasons()).isEqualTo(i < REASONS.size() ? Set.of(REASONS.get(i)) : Set.of());
    assertThat(wave.pc()).isEqualTo(Reading.of(CODE + 4 * i));
    assertThat(wave.position().require("It"))
        .isEqualTo(
            new WavePosition(
                new DispatchId(1), GROUP, new Dim3((REASONS.size() + 1) * wave.size(), 1, 1), i));
    assertThat(view.readScalar(wave.id(), Register.SCC)).isEqualTo(Reading.of(i % 2L));
    for (Register register : SCALARS) {
      long expected =
          pattern(i, SCALARS.indexOf(register)) & -1L >>> Long.SIZE - register.bits(wave.size());
      assertThat(view.readScalar(wave.id(), register))
          .as("%s", register)
          .isEqualTo(Reading.of(expected));
    }
    for (Register register : vectors) {
      assertThat(view.readVector(wave.id(), register).require("It"))
          .isEqualTo(lanes(i, register.index(), wave.size()));
    }
    WaveLane lane = new WaveLane(wave.id(), 5);
    assertThat(view.readMemory(lane, new Address(AddressSpace.LOCAL, 599), 1).bytes())
        .containsExactly(42);
    assertThat(view.readMemory(lane, new Address(AddressSpace.PRIVATE_LANE, 36), 1).bytes())
        .containsExactly(i + 1);
  }

  @Test
  void severalGpusQueuesAndXccsKeepTheirWavesApart() {
    try (CoreBuilder builder = new CoreBuilder(CODE + 4096)) {
      AgentRecord large = builder.addAgent(WaveLayout.GFX942, 2100);
      AgentRecord small = builder.addAgent(WaveLayout.GFX1030, 4);
      List<CoreBuilder.BlankWave> blanks = new ArrayList<>(groupsOfFour(builder, large, 525));
      blanks.addAll(groupsOfFour(builder, large, 1));
      blanks.addAll(groupsOfFour(builder, small, 1));
      for (int i = 0; i < blanks.size(); i++) {
        blanks.get(i).saved().traps().place(0, new Dim3(i / 4, 0, 0), i % 4);
        blanks.get(i).scratch().set(JAVA_INT, 0, i);
      }
      builder.addCodeObject("file:///a%20b#offset=8&size=9", CODE);
      inspect(
          builder,
          (process, view) -> {
            assertThat(view.dispatches())
                .extracting(each -> each.agent() + "." + each.queue())
                .containsExactly("1.1", "1.2", "2.3");
            assertThat(view.waves())
                .hasSize(2108)
                .allSatisfy(
                    wave -> {
                      byte[] stored =
                          view.readMemory(
                                  new WaveLane(wave.id(), 0),
                                  new Address(AddressSpace.PRIVATE_LANE, 0),
                                  4)
                              .bytes();
                      assertThat(MemorySegment.ofArray(stored).get(JAVA_INT_UNALIGNED, 0))
                          .isEqualTo(wave.id().value() - 1);
                    });
            assertThat(process.codeObjects())
                .extracting(CodeObjectHandle::uri, CodeObjectHandle::loadBias)
                .containsExactly(tuple("file:///a%20b#offset=8&size=9", CODE));
          });
    }
  }

  private static List<CoreBuilder.BlankWave> groupsOfFour(
      CoreBuilder builder, AgentRecord agent, int groups) {
    return builder.addQueue(
        agent,
        List.of(packet(256)),
        Collections.nCopies(groups, new CoreBuilder.Workgroup(new WaveShape(64, 8, 0, 0), 4)));
  }

  @ParameterizedTest
  @CsvSource({"GFX90A,f0f0f0f012345678", "GFX1100,12345678"})
  void readsTheAreasOfCoresThatOthersWrote(WaveLayout layout, String exec) {
    CoreFile file = CoreFile.open(Checkout.shared("cores/" + layout.architecture() + ".gpucore"));
    QueueRecord queue =
        KfdNote.read(file.note(KfdNote.OWNER, KfdNote.TYPE).orElseThrow()).queues().getFirst();
    List<SavedWave> waves =
        SaveArea.read(
            layout,
            new CoreMemory(List.of(file))
                .slice(queue.saveArea(), queue.saveAreaBytes())
                .orElseThrow());

    assertThat(waves)
        .extracting(wave -> wave.traps().waveInGroup(), wave -> wave.traps().workgroup().x())
        .containsExactly(tuple(0, 7), tuple(1, 7));
    assertThat(waves.getFirst().traps().isStopped()).isTrue();
    assertThat(waves.getFirst().scalar(Register.EXEC)).isEqualTo(Long.parseUnsignedLong(exec, 16));
    assertThat(waves.getLast().scalar(Register.sgpr(5))).isEqualTo(0xcafe1);
    assertThat(waves.getLast().vector(Register.vgpr(3))).startsWith(0x7d0, 0x7d1);
  }
}
