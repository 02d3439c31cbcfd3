package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CrashLog;
import org.lanescope.core.CrashReport;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Recording;
import org.lanescope.core.Target;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Debugger;
import org.lanescope.isa.IsaDisassembler;

/** Opens logs for tests. */
final class Logs {
  private Logs() {}

  static Recording.Opened open(List<Path> codeObjects, Path... files) {
    return LogReader.open(
        new Recording.Log(List.of(files), null, codeObjects),
        IsaDisassembler::of,
        Recording.Progress.NONE);
  }

  static List<CrashLog> processes(Path... files) {
    return open(List.of(), files).processes().stream().map(CrashLog.class::cast).toList();
  }

  static CrashLog only(Path file) {
    List<CrashLog> processes = processes(file);
    assertThat(processes).hasSize(1);
    return processes.getFirst();
  }

  static Debugger debugger(Recording.Opened opened) {
    Debugger debugger = new Debugger(IsaDisassembler::of, _ -> {});
    debugger.open(opened);
    return debugger;
  }

  static CrashReport triage(Path... files) {
    Recording.Opened opened = open(List.of(), files);
    try (Debugger debugger = debugger(opened)) {
      return debugger.triage().withWarnings(opened.remarks());
    }
  }

  static MemoryBlock lds(Target target, long wave) {
    return target.readMemory(
        new WaveLane(new WaveId(wave), 0), new Address(AddressSpace.LOCAL, 0), 1 << 20);
  }

  static String prefixed(String text, UnaryOperator<String> dress) {
    return text.lines().map(dress).collect(Collectors.joining("\n", "", "\n"));
  }

  /** The lines of all texts, each in its own order, shuffled together in bursts. */
  static String shuffle(Random random, int burst, String... texts) {
    List<List<String>> left = new ArrayList<>();
    Stream.of(texts).forEach(text -> left.add(new ArrayList<>(text.lines().toList())));
    StringBuilder mixed = new StringBuilder();
    while (!left.isEmpty()) {
      List<String> lines = left.get(random.nextInt(left.size()));
      for (int count = random.nextInt(burst); count >= 0 && !lines.isEmpty(); count--) {
        mixed.append(lines.removeFirst()).append('\n');
      }
      left.removeIf(List::isEmpty);
    }
    return mixed.toString();
  }

  static byte[] gzip(byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream output = new GZIPOutputStream(packed)) {
      output.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }
}
