package org.lanescope.debugger.triage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Comparison;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Inspector;

/** Compares two moments of one program, such as two dumps of a hang. */
public final class Comparer {

  private final List<Comparison.WaveChange> changed = new ArrayList<>();
  private final List<Comparison.WaveName> started = new ArrayList<>();
  private final List<Comparison.LdsChange> lds = new ArrayList<>();
  private int unchanged;

  /** A wave and its process. */
  private record Located(Subject subject, Wave wave) {
    Target target() {
      return subject.target();
    }

    Comparison.WaveName name() {
      return new Comparison.WaveName(
          subject.rank(),
          wave.id(),
          wave.position().known().map(WavePosition::workgroup).orElse(null),
          subject.inspector().stacks().locationOf(wave).orElse(null));
    }

    /** Ranks name processes, since a log puts the most telling first. */
    Object process() {
      return Objects.requireNonNullElse(subject.rank(), -1 - subject.index());
    }

    List<Object> workgroup() {
      return wave.position()
          .known()
          .map(position -> List.of(process(), position.dispatch(), position.workgroup()))
          .orElse(List.of(process(), wave.id()));
    }

    /** Its place in the grid where that is known, as each reader of a core numbers waves anew. */
    List<Object> identity() {
      return List.of(workgroup(), wave.position().known().map(WavePosition::waveInGroup).orElse(0));
    }

    /** Its pc as an offset where that is known, as code is loaded elsewhere in each run. */
    Optional<List<Object>> place() {
      return wave.pc()
          .known()
          .map(
              pc ->
                  List.of(
                      String.valueOf(subject.functionAt(pc)),
                      pc - subject.inspector().code().functionStartAt(pc).orElse(0)));
    }

    /** Hardware leaves the pc of a waiting wave at its barrier, or just past it. */
    boolean waitsAtBarrier() {
      if (wave.state() == WaveState.AT_BARRIER) {
        return true;
      }
      return !subject.memoryFaultsAreExact()
          && wave.reasons().isEmpty()
          && wave.pc()
              .known()
              .filter(
                  pc ->
                      subject.inspector().code().disassemble(pc - Integer.BYTES, pc + 1).stream()
                          .anyMatch(each -> each.text().startsWith("s_barrier")))
              .isPresent();
    }
  }

  private Comparer() {}

  /** Opens two recordings, compares them and closes them. */
  public static Comparison compare(Backend backend, Recording before, Recording after) {
    try (Debugger earlier = new Debugger(backend.disassemblers(), _ -> {});
        Debugger later = new Debugger(backend.disassemblers(), _ -> {})) {
      earlier.open(backend.open(before));
      later.open(backend.open(after));
      return compare(earlier.processes(), later.processes());
    }
  }

  public static Comparison compare(List<Inspector> before, List<Inspector> after) {
    Comparer comparer = new Comparer();
    Map<List<Object>, Located> earlier = new LinkedHashMap<>();
    waves(before).forEach(wave -> earlier.put(wave.identity(), wave));
    List<Located> later = waves(after);
    Set<List<Object>> workgroups = new HashSet<>();
    for (Located wave : later) {
      Located was = earlier.remove(wave.identity());
      if (was == null) {
        comparer.started.add(wave.name());
      } else {
        comparer.compareWave(was, wave);
        if (workgroups.add(wave.workgroup())) {
          comparer.compareLds(was, wave);
        }
      }
    }
    return new Comparison(
        comparer.changed,
        comparer.unchanged,
        names(earlier.values()),
        comparer.started,
        comparer.lds,
        barriers(later));
  }

  private static List<Located> waves(List<Inspector> processes) {
    return Subject.all(processes).stream()
        .flatMap(
            subject -> subject.target().waves().stream().map(wave -> new Located(subject, wave)))
        .toList();
  }

  private static List<Comparison.WaveName> names(Collection<Located> waves) {
    return waves.stream().map(Located::name).toList();
  }

  private void compareWave(Located was, Located is) {
    boolean moved = differ(was.place(), is.place());
    List<Register> registers =
        is.target().registers(is.wave().id()).stream()
            .filter(
                register ->
                    register.kind() != Register.Kind.PC
                        && differ(read(was, register), read(is, register)))
            .toList();
    if (moved || !registers.isEmpty()) {
      changed.add(new Comparison.WaveChange(was.name(), is.name(), moved, registers));
    } else {
      unchanged++;
    }
  }

  private static Optional<?> read(Located located, Register register) {
    WaveId id = located.wave().id();
    return register.isVector()
        ? located.target().readVector(id, register).known()
        : located.target().readScalar(id, register).known();
  }

  private static boolean differ(Optional<?> left, Optional<?> right) {
    return left.isPresent() && right.isPresent() && !Objects.deepEquals(left.get(), right.get());
  }

  private void compareLds(Located was, Located is) {
    byte[] earlier = ldsOf(was);
    byte[] later = ldsOf(is);
    int length = Math.min(earlier.length, later.length);
    List<Integer> cells =
        IntStream.iterate(0, cell -> cell + Integer.BYTES <= length, cell -> cell + Integer.BYTES)
            .filter(
                cell ->
                    !Arrays.equals(
                        earlier, cell, cell + Integer.BYTES, later, cell, cell + Integer.BYTES))
            .boxed()
            .toList();
    if (!cells.isEmpty()) {
      lds.add(new Comparison.LdsChange(is.name(), cells));
    }
  }

  private static byte[] ldsOf(Located located) {
    return located
        .target()
        .readMemory(
            new WaveLane(located.wave().id(), 0),
            new Address(AddressSpace.LOCAL, 0),
            Target.MAX_LDS_BYTES)
        .bytes();
  }

  private static List<Comparison.BarrierGap> barriers(List<Located> waves) {
    return waves.stream()
        .collect(Collectors.groupingBy(Located::workgroup, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            group ->
                new Comparison.BarrierGap(
                    names(group.stream().filter(Located::waitsAtBarrier).toList()),
                    names(group.stream().filter(wave -> !wave.waitsAtBarrier()).toList())))
        .filter(gap -> !gap.waiting().isEmpty() && !gap.missing().isEmpty())
        .toList();
  }
}
