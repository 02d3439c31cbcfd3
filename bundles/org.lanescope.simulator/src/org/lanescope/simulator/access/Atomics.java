package org.lanescope.simulator.access;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.Wavefront;

/** Reads the names and operands of the atomic instructions, which DS spells in its own way. */
final class Atomics {
  private static final Pattern DATA_SHARE =
      Pattern.compile("ds_([a-z_]+?)(?:_rtn)?_((?:[buif]|bf)(?:16|32|64))");
  private static final Pattern TYPED = Pattern.compile("(\\w+)_(bf16|f16|f32|f64|u32)");

  private Atomics() {}

  static Optional<Transfer> ofDataShare(Instruction instruction) {
    Matcher name = DATA_SHARE.matcher(instruction.operation());
    if (!name.matches()) {
      return Optional.empty();
    }
    return AtomicUpdate.inLds(name.group(1), name.group(2))
        .map(
            update ->
                new Atomic(
                    update,
                    bytes(name.group(2)),
                    Wavefront.vectorIndex(instruction.source(1)),
                    Wavefront.vectorIndex(instruction.sources().getLast()),
                    Atomic.resultOf(instruction)));
  }

  /**
   * A flat, global or buffer atomic.
   *
   * @param name what follows {@code atomic_}, without {@code _x2}
   */
  static Optional<Transfer> ofVectorMemory(
      Instruction instruction, String name, boolean wide, Generation generation) {
    if (name.equals("add_f32") && generation == Generation.CDNA2) {
      return typed(instruction, "flushing_add", "f32");
    }
    Matcher typed = TYPED.matcher(name);
    if (typed.matches()) {
      return typed(instruction, typed.group(1), typed.group(2));
    }
    String bits = wide ? "64" : "32";
    return switch (name) {
      case "swap" -> typed(instruction, "wrxchg", "u" + bits);
      case "cmpswap" -> typed(instruction, "cmpst", "u" + bits);
      case "fcmpswap" -> typed(instruction, "cmpst", "f" + bits);
      case "smin", "smax" -> typed(instruction, name.substring(1), "i" + bits);
      case "umin", "umax", "fmin", "fmax" ->
          typed(instruction, name.substring(1), name.charAt(0) + bits);
      default -> typed(instruction, name, "u" + bits);
    };
  }

  private static Optional<Transfer> typed(Instruction instruction, String name, String type) {
    int bytes = bytes(type);
    int data = Wavefront.vectorIndex(instruction.sources().getLast());
    // A compare-and-swap has the new value first, and then the one to compare with.
    int first = name.equals("cmpst") ? data + bytes / Integer.BYTES : data;
    return AtomicUpdate.of(name, type)
        .map(update -> new Atomic(update, bytes, first, data, Atomic.resultOf(instruction)));
  }

  /** Numbers of 16 bits come in pairs. */
  private static int bytes(String type) {
    return type.endsWith("64") ? Long.BYTES : Integer.BYTES;
  }
}
