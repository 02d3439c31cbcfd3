package org.lanescope.dbgapi.postmortem;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.lanescope.contract.Driver;
import org.lanescope.contract.Probe;
import org.lanescope.core.Architecture;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.Dim3;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.corefile.CoreBuilder;
import org.lanescope.corefile.ProcessMemory;
import org.lanescope.corefile.Region;
import org.lanescope.corefile.driver.DispatchPacket;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.corefile.wave.WaveShape;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.Rocm;
import org.lanescope.testkit.WaveKind;

/** Makes cores for tests, and opens them with the real library. */
public final class Cores {
  /** Where the code of a {@link #synthetic} core is. */
  static final long CODE = 0x7f00_1000_0000L;

  static final long BUFFER = 0x7000_0000_0000L;

  private static final Map<WaveKind, Path> TRAPPED = new HashMap<>();

  private Cores() {}

  static Recording.Opened open(Path... files) {
    return open(new Recording.Core(List.of(files), null, List.of()));
  }

  static Recording.Opened open(Recording.Core request) {
    return CoreOpener.open(request, Rocm.dbgapi());
  }

  /** The simulator with a program that has loaded nothing yet. */
  static ControlledTarget simulate(Path program, String argument) {
    ProgramStreams streams =
        new ProgramStreams.Piped(new ByteArrayOutputStream(), new ByteArrayOutputStream());
    return SimulatedProgram.start(
            new ProgramLaunch(
                List.of(program.toString(), argument),
                program.getParent(),
                System.getenv(),
                null,
                0,
                streams))
        .target();
  }

  /** The simulator's core of the probe at its trap. Copy it before changing it. */
  public static Path ofProbe(Architecture architecture) {
    return ofProbe(WaveKind.usual(architecture.name()));
  }

  static synchronized Path ofProbe(WaveKind kind) {
    return TRAPPED.computeIfAbsent(
        kind,
        _ -> {
          try (ControlledTarget target = simulate(Probe.executable(kind), "trap")) {
            Path file = Files.createTempFile("probe", ".gpucore");
            file.toFile().deleteOnExit();
            new Driver(target).runToStop();
            ((CoreWriting) target).writeCore(file);
            return file;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** A gfx942 core with workgroups of four faulted waves, and a buffer that holds 42 at its end. */
  static Path synthetic(Path file, int waves, long bufferBytes) {
    try (CoreBuilder builder = new CoreBuilder(CODE + 4096)) {
      DispatchPacket packet =
          new DispatchPacket(new Dim3(256, 1, 1), new Dim3(waves * 64, 1, 1), 0, 1024, CODE, 0);
      List<CoreBuilder.BlankWave> blanks =
          builder.addQueue(
              builder.addAgent(WaveLayout.GFX942, waves),
              List.of(packet),
              Collections.nCopies(
                  waves / 4, new CoreBuilder.Workgroup(new WaveShape(64, 32, 0, 1024), 4)));
      for (int i = 0; i < waves; i++) {
        SavedWave wave = blanks.get(i).saved();
        wave.setScalar(Register.PC, CODE + 256);
        wave.setScalar(Register.EXEC, -1);
        wave.traps().place(0, new Dim3(i / 4, 0, 0), i % 4);
        wave.traps().stop(Set.of(StopReason.MEMORY_VIOLATION));
      }
      builder.addCode(Region.of(CODE, MemorySegment.ofArray(new byte[4096])));
      builder.addMemory(new Region(BUFFER, bufferBytes - 1, new Zeros()));
      builder.addMemory(
          Region.of(BUFFER + bufferBytes - 1, MemorySegment.ofArray(new byte[] {42})));
      builder.write(file, List.of());
    }
    return file;
  }

  private record Zeros() implements ProcessMemory {
    @Override
    public long read(long address, MemorySegment into) {
      return into.fill((byte) 0).byteSize();
    }

    @Override
    public boolean isBlank(long address, long size) {
      return true;
    }
  }

  /** The command that runs {@code lanescope debug} on a core, in a JVM of its own. */
  static List<String> debugCommand(
      List<String> jvmOptions, Path library, Path core, String... more) {
    return Stream.of(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path")),
            jvmOptions,
            List.of(
                "org.lanescope.cli.Main",
                "debug",
                "--dbgapi",
                library.toString(),
                "--core",
                core.toString()),
            List.of(more))
        .flatMap(List::stream)
        .toList();
  }
}
