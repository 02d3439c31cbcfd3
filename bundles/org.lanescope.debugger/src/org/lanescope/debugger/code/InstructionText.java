package org.lanescope.debugger.code;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lanescope.core.Register;

/**
 * An instruction taken apart from its text. Text is all that a log has, and it serves every
 * architecture, also those that no decoder here knows.
 *
 * @param modifiers what follows the operands, such as {@code offset:16}
 */
public record InstructionText(String mnemonic, List<String> operands, List<String> modifiers) {
  private static final Pattern NUMBER = Pattern.compile("-?(0x\\p{XDigit}{1,8}|[1-9]\\d{0,9}|0)");
  private static final Pattern MEMORY =
      Pattern.compile("(global|flat|buffer|scratch|s|s_buffer)_(load|store|atomic)_.*");
  private static final Pattern WRITES_NO_OPERAND =
      Pattern.compile(
          ".*_(store|write)(2|2st64)?(_.*)?|s_(cmp|bitcmp|cbranch|setpc|setreg|waitcnt|set_gpr).*|v_cmpx.*");
  private static final Pattern WRITES_TWO =
      Pattern.compile("v_(.*_co_.*|div_scale.*|mad_[iu]64.*|swap.*)");

  public static InstructionText parse(String text) {
    String[] parts = text.replaceFirst("\\s+(#|//|;).*", "").strip().split("\\s+", 2);
    List<String> operands = new ArrayList<>();
    List<String> modifiers = new ArrayList<>();
    if (parts.length == 2) {
      for (String piece : parts[1].split(",\\s+", -1)) {
        List<String> words = List.of(piece.split("\\s+", -1));
        operands.add(words.getFirst());
        modifiers.addAll(words.subList(1, words.size()));
      }
    }
    return new InstructionText(parts[0], operands, modifiers);
  }

  public static OptionalLong number(String text) {
    return NUMBER.matcher(text).matches()
        ? OptionalLong.of(Long.decode(text))
        : OptionalLong.empty();
  }

  /** Whether it can fault on a global address. LDS instructions cannot. */
  public boolean accessesMemory() {
    return MEMORY.matcher(mnemonic).matches();
  }

  /** Whether the instruction after it is reached only from elsewhere. */
  public boolean endsFlow() {
    return mnemonic.equals("s_branch")
        || mnemonic.equals("s_endpgm")
        || mnemonic.startsWith("s_setpc");
  }

  public boolean isCall() {
    return mnemonic.startsWith("s_swappc") || mnemonic.startsWith("s_call");
  }

  public String operand(int index) {
    return index >= 0 && index < operands.size() ? operands.get(index) : "";
  }

  public long offset() {
    return modifiers.stream()
        .filter(word -> word.startsWith("offset:"))
        .mapToLong(word -> number(word.substring("offset:".length())).orElse(0))
        .sum();
  }

  /** Whether a memory instruction's first operand receives a value. */
  public boolean hasResult() {
    if (mnemonic.contains("_atomic_")) {
      return modifiers.stream()
          .anyMatch(word -> word.equals("glc") || word.equals("sc0") || word.contains("RETURN"));
    }
    return mnemonic.contains("_load_") && !mnemonic.contains("_lds");
  }

  /** The registers that it may write. */
  public Set<Register> written() {
    return targets().stream()
        .flatMap(target -> RegisterRange.parse(target).stream())
        .flatMap(RegisterRange::registers)
        .collect(Collectors.toSet());
  }

  /** How many of its first operands it may write. */
  public int resultCount() {
    if (accessesMemory() ? !hasResult() : WRITES_NO_OPERAND.matcher(mnemonic).matches()) {
      return 0;
    }
    return Math.min(WRITES_TWO.matcher(mnemonic).matches() ? 2 : 1, operands.size());
  }

  /** The operands that it may write, and {@code exec} if it changes that without naming it. */
  public List<String> targets() {
    List<String> targets = new ArrayList<>(operands.subList(0, resultCount()));
    // The second half of a dual instruction begins "X :: v_dual_op DESTINATION".
    if (modifiers.contains("::")) {
      targets.add(modifiers.getLast());
    }
    if (mnemonic.contains("exec_b") || mnemonic.startsWith("v_cmpx")) {
      targets.add("exec");
    }
    // Before gfx10 it also writes its result where a plain comparison does.
    if (mnemonic.startsWith("v_cmpx") && operands.size() == 3) {
      targets.add(operands.getFirst());
    }
    return targets;
  }
}
