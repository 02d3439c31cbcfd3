package org.lanescope.simulator.check;

import java.util.ArrayList;
import java.util.List;
import org.lanescope.core.CheckKind;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.Wavefront;

/** The memory instructions that a wave has issued and not waited for: the wait-count check. */
final class PendingLoads {
  /** No counter of the hardware goes further, so older operations have completed. */
  private static final int MOST_OUTSTANDING = 64;

  private static final int FIRST_VECTOR = 1 << 10;

  private final long[] issued = new long[Counter.values().length];
  private final long[] completed = new long[Counter.values().length];
  private final List<Load> loads = new ArrayList<>();
  private long pending;

  /** The operations of a counter complete in order, but for the scalar ones. */
  enum Counter {
    VECTOR,
    STORE,
    LDS,
    SCALAR
  }

  /** The registers that a load writes. */
  record Target(Operand registers, long filter) {
    Target(Operand registers) {
      this(registers, PendingLoads.filter(List.of(registers)));
    }
  }

  private record Load(Target target, Counter counter, long ticket, long pc) {}

  /** A bit for each register. Some share one, so a common bit is only a hint. */
  static long filter(List<Operand> operands) {
    long bits = 0;
    for (Operand operand : operands) {
      int first = indexOf(operand);
      for (int i = 0; first >= 0 && i < operand.registers(); i++) {
        bits |= 1L << (first < FIRST_VECTOR ? ~(first + i) : first + i);
      }
    }
    return bits;
  }

  private static int indexOf(Operand operand) {
    return switch (operand) {
      case Operand.Scalar scalar -> scalar.index() == Operand.Scalar.NULL ? -1 : scalar.index();
      case Operand.Vector _, Operand.Accumulator _ -> FIRST_VECTOR + Wavefront.vectorIndex(operand);
      default -> -1;
    };
  }

  boolean mayHold(long filter) {
    return (pending & filter) != 0;
  }

  /** Counts an operation, and gives its ticket. */
  long issue(Counter counter) {
    return ++issued[counter.ordinal()];
  }

  /** Notes that the counter's last operation writes registers. */
  void expect(Target target, Counter counter, long pc) {
    if (loads.size() >= 2 * MOST_OUTSTANDING) {
      loads.removeFirst();
    }
    loads.add(new Load(target, counter, issued[counter.ordinal()], pc));
    pending |= target.filter();
  }

  boolean isComplete(Counter counter, long ticket) {
    int index = counter.ordinal();
    return ticket <= Math.max(completed[index], issued[index] - MOST_OUTSTANDING);
  }

  /** Waits until no more than so many operations are outstanding. */
  void await(Counter counter, int outstanding) {
    int index = counter.ordinal();
    long done = issued[index] - outstanding;
    if (done <= completed[index] || counter == Counter.SCALAR && outstanding > 0) {
      return;
    }
    completed[index] = done;
    pending = 0;
    int kept = 0;
    for (int i = 0; i < loads.size(); i++) {
      Load load = loads.get(i);
      if (load.counter() != counter || load.ticket() > done) {
        pending |= load.target().filter();
        loads.set(kept++, load);
      }
    }
    while (loads.size() > kept) {
      loads.removeLast();
    }
  }

  /** Reports a source of the instruction that a load may not have written yet. */
  void checkUse(WaveShadow wave, Instruction instruction) {
    for (Operand source : instruction.sources()) {
      int first = indexOf(source);
      for (int i = 0; first >= 0 && i < loads.size(); i++) {
        Load load = loads.get(i);
        int loaded = indexOf(load.target().registers());
        int common = Math.max(first, loaded);
        int end =
            Math.min(first + source.registers(), loaded + load.target().registers().registers());
        if (common < end && !isComplete(load.counter(), load.ticket())) {
          loads.remove(i);
          report(wave, load, common);
          return;
        }
      }
    }
  }

  private static void report(WaveShadow wave, Load load, int register) {
    Deed use = wave.deed("used", wave.registers.exec());
    wave.report(
        CheckKind.WAIT_COUNT,
        use,
        new Deed("loaded", wave.number, use.lane(), new Site(load.pc(), wave.callers())),
        null,
        () ->
            "%s is used before its load was waited for; %s is missing"
                .formatted(
                    name(register),
                    WaitCounters.waitFor(load.counter(), wave.dispatch.generation)));
  }

  private static String name(int register) {
    int vector = register - FIRST_VECTOR;
    if (vector < 0) {
      return "s" + register;
    }
    return vector < Wavefront.FIRST_AGPR ? "v" + vector : "a" + (vector - Wavefront.FIRST_AGPR);
  }
}
