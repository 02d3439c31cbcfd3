package org.lanescope.simulator.vector;

import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Opcodes.Example;

/** The rows of the tables in {@code docs/instructions.md}. */
enum Family {
  SCALAR("Scalar and control"),
  SCALAR_MEMORY("Scalar memory"),
  INTEGERS("Integers and bits"),
  FLOATS("Floats"),
  COMPARISONS("Comparisons"),
  CONVERSIONS("Conversions"),
  PACKED("Packed, mixed and dot"),
  DUAL("Dual issue"),
  MATRIX("Matrix"),
  LANES("Between lanes"),
  ATOMICS("Atomics"),
  MEMORY("Other memory");

  private static final String DS_ATOMIC =
      "ds_(add|r?sub|inc|dec|min|max|and|x?or|mskor|cmpst|wrxchg|wrap|cond|pk|append|consume).*";

  final String title;

  Family(String title) {
    this.title = title;
  }

  static Family of(Example example) {
    Instruction instruction = example.decoded();
    String name = instruction.operation();
    if (name.startsWith("s_")) {
      return instruction.encoding() == Encoding.SMEM ? SCALAR_MEMORY : SCALAR;
    }
    if (name.matches("v_(perm|read|readfirst|write)lane.*|v_mbcnt.*|ds_(b?permute|swizzle).*")) {
      return LANES;
    }
    if (!name.startsWith("v_")) {
      return name.contains("_atomic_") || name.matches(DS_ATOMIC) ? ATOMICS : MEMORY;
    }
    if (example.name().startsWith("v_dual_")) {
      return DUAL;
    }
    return switch (name.split("_")[1]) {
      case "cmp", "cmpx" -> COMPARISONS;
      case "cvt" -> CONVERSIONS;
      case "mfma", "smfmac", "wmma", "swmmac" -> MATRIX;
      default -> {
        if (name.matches("v_(pk_|dot|fma_mix).*")) {
          yield PACKED;
        }
        yield name.matches(".*_f\\d\\d") ? FLOATS : INTEGERS;
      }
    };
  }
}
