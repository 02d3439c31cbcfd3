package org.lanescope.report.read;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/**
 * The registers of one wave, read again from its log. Lanes are parsed only when they are asked
 * for.
 */
final class WaveText {
  static final String MISSING = "the log does not hold it";
  static final String INTERLEAVED = "the log is interleaved here, so it may be another wave's";

  private static final Comparator<Register> ORDER =
      Comparator.comparing(Register::kind).thenComparing(Register::index);

  private final WaveEntry entry;
  private final Map<Register, Long> scalars = new HashMap<>();
  private final Map<Register, Line> vectorLines = new HashMap<>();
  private final Map<Register, RegisterLine.Lanes> vectors = new HashMap<>();
  private final String whyMissing;

  WaveText(ProcessLog process, WaveEntry entry) {
    this.entry = entry;
    whyMissing = reread(process, entry, entry.registersEnd, this::accept).orElse(MISSING);
    scalars.put(Register.PC, entry.header.pc());
  }

  /** Passes on the wave's own lines, or returns why it cannot. */
  static Optional<String> reread(
      ProcessLog process, WaveEntry entry, long end, BiConsumer<LineKind, Line> visitor) {
    if (entry.unsure) {
      return Optional.of(INTERLEAVED);
    }
    try {
      process.file.read(
          entry.start,
          end,
          lines -> {
            Line line = lines.line();
            if (!lines.next()
                || LineKind.of(line) != LineKind.HEADER
                || !WaveHeader.parse(line.contentText()).equals(Optional.of(entry.header))) {
              throw new IOException("The wave is no longer there.");
            }
            Prefixes prefixes = new Prefixes();
            while (lines.next()) {
              LineKind kind = LineKind.of(line);
              if (kind != LineKind.OTHER
                  && prefixes.keyOf(line, line.content).equals(process.key)) {
                visitor.accept(kind, line);
              }
            }
          });
      return Optional.empty();
    } catch (IOException _) {
      return Optional.of(process.file.name() + " has changed or gone since it was opened");
    }
  }

  private void accept(LineKind kind, Line line) {
    if (kind == LineKind.VECTOR) {
      vectorLines.putIfAbsent(RegisterLine.vectorOf(line), line.copyOfContent());
    } else if (kind == LineKind.SCALARS) {
      RegisterLine.readScalars(
          line,
          (register, value, width) -> {
            if (entry.isWhole(register, width)) {
              scalars.put(register, value);
            }
          });
    }
  }

  /** Those that were printed, and those that a later one of their kind proves. */
  List<Register> registers() {
    Set<Register> all = new TreeSet<>(ORDER);
    all.addAll(List.of(Register.EXEC, Register.VCC));
    all.addAll(scalars.keySet());
    all.addAll(vectorLines.keySet());
    for (Register register : List.copyOf(all)) {
      if (register.isVector() || register.kind() == Register.Kind.SGPR) {
        int index = register.index() - 1;
        while (index >= 0 && all.add(new Register(register.kind(), index))) {
          index--;
        }
      }
    }
    return List.copyOf(all);
  }

  Reading<Long> scalar(Register register) {
    Long value = scalars.get(register);
    return value == null ? Reading.unavailable(whyMissing) : Reading.of(value);
  }

  Reading<int[]> vector(Register register) {
    RegisterLine.Lanes lanes = lanes(register);
    if (lanes == null) {
      return Reading.unavailable(whyMissing);
    }
    return new LaneMask(lanes.known(), entry.size()).count() == entry.size()
        ? Reading.of(Arrays.copyOf(lanes.values(), entry.size()))
        : Reading.unavailable("the log holds only some lanes of it");
  }

  Reading<Integer> lane(Register register, int lane) {
    RegisterLine.Lanes lanes = lanes(register);
    return lanes != null && new LaneMask(lanes.known(), entry.size()).has(lane)
        ? Reading.of(lanes.values()[lane])
        : Reading.unavailable(whyMissing);
  }

  private RegisterLine.@Nullable Lanes lanes(Register register) {
    Line line = vectorLines.get(register);
    return line == null
        ? null
        : vectors.computeIfAbsent(register, _ -> RegisterLine.readLanes(line));
  }
}
