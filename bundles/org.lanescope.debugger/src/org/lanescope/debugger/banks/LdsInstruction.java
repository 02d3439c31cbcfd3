package org.lanescope.debugger.banks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LdsAccess.Kind;
import org.lanescope.debugger.code.InstructionText;
import org.lanescope.debugger.code.RegisterRange;

/**
 * An instruction that can reach LDS.
 *
 * @param address one register with an offset in LDS, or two with a flat address
 * @param offsets added to it: one for each access that a lane makes
 */
record LdsInstruction(Kind kind, int bytes, RegisterRange address, List<Long> offsets) {
  private static final Pattern NO_MEMORY = Pattern.compile("ds_(swizzle|b?permute|nop|gws).*");
  private static final Pattern DIRECT =
      Pattern.compile(
          "ds_(?<operation>read|load|write|store|r?sub|add|inc|dec|min|max|and|x?or|mskor|cmpst"
              + "|cmpstore|wrxchg|storexchg|wrap|pk_add|cond_sub|sub_clamp|m(?:in|ax)_num)"
              + "(?<pair>2|_2addr)?(?<far>st64|_stride64)?(?:_rtn)?"
              + "_(?:[biuf]|bf)(?<bits>8|16|32|64|96|128)(?:_d16(?:_hi)?)?");
  private static final Pattern FLAT = Pattern.compile("flat_(load|store|atomic)_(.*)");
  private static final Pattern FLAT_BITS = Pattern.compile("(?:.*_)?[biuf](\\d+)");
  private static final int FAR_STRIDE = 64;

  /**
   * Empty for an instruction that cannot reach LDS.
   *
   * @throws LanescopeException if it reaches LDS in a way that is not known here
   */
  static Optional<LdsInstruction> of(InstructionText text) {
    String name = text.mnemonic();
    Matcher flat = FLAT.matcher(name);
    if (flat.matches()) {
      return Optional.of(flat(text, flat.group(1), flat.group(2)));
    }
    if (NO_MEMORY.matcher(name).matches() || text.modifiers().contains("gds")) {
      return Optional.empty();
    }
    Matcher direct = DIRECT.matcher(name);
    if (direct.matches()) {
      return Optional.of(direct(text, direct));
    }
    if (name.startsWith("ds_") || name.contains("lds") || text.modifiers().contains("lds")) {
      throw unknown(text);
    }
    return Optional.empty();
  }

  boolean isFlat() {
    return address.count() == 2;
  }

  private static LdsInstruction direct(InstructionText text, Matcher name) {
    String operation = name.group("operation");
    Kind kind = kindOf(operation);
    int bytes =
        operation.equals("pk_add")
            ? Integer.BYTES
            : Integer.parseInt(name.group("bits")) / Byte.SIZE;
    long stride = (long) bytes * (name.group("far") == null ? 1 : FAR_STRIDE);
    return new LdsInstruction(
        kind,
        bytes,
        addressOf(text, kind == Kind.READ || text.mnemonic().contains("_rtn_")),
        name.group("pair") == null
            ? List.of(text.offset())
            : List.of(field(text, "offset0:") * stride, field(text, "offset1:") * stride));
  }

  private static LdsInstruction flat(InstructionText text, String operation, String type) {
    return new LdsInstruction(
        kindOf(operation),
        flatBytes(type),
        addressOf(text, text.hasResult()),
        List.of(text.offset()));
  }

  private static int flatBytes(String type) {
    if (type.startsWith("pk_")) {
      return Integer.BYTES;
    }
    Matcher sized = FLAT_BITS.matcher(type);
    if (sized.matches()) {
      return Integer.parseInt(sized.group(1)) / Byte.SIZE;
    }
    if (type.contains("byte") || type.contains("short")) {
      return type.contains("byte") ? Byte.BYTES : Short.BYTES;
    }
    return Integer.BYTES * (type.matches(".*x[234]") ? type.charAt(type.length() - 1) - '0' : 1);
  }

  private static Kind kindOf(String operation) {
    return switch (operation) {
      case "read", "load" -> Kind.READ;
      case "write", "store" -> Kind.WRITE;
      default -> Kind.ATOMIC;
    };
  }

  private static RegisterRange addressOf(InstructionText text, boolean afterResult) {
    return RegisterRange.parse(text.operand(afterResult ? 1 : 0)).orElseThrow(() -> unknown(text));
  }

  private static long field(InstructionText text, String prefix) {
    return text.modifiers().stream()
        .filter(word -> word.startsWith(prefix))
        .mapToLong(word -> InstructionText.number(word.substring(prefix.length())).orElse(0))
        .sum();
  }

  private static LanescopeException unknown(InstructionText text) {
    return new LanescopeException(
        "The LDS access is unavailable: Lanescope does not know the addresses of "
            + text.mnemonic()
            + ".");
  }
}
