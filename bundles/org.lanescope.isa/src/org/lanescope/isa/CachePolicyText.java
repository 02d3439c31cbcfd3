package org.lanescope.isa;

import java.util.List;

/** Spells the temporal hint and the scope of a gfx12 memory instruction. */
final class CachePolicyText {
  private static final List<String> SCOPES = List.of("CU", "SE", "DEV", "SYS");
  private static final List<String> LOAD_HINTS =
      List.of("RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT");
  private static final List<String> STORE_HINTS =
      List.of("RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB");
  private static final List<String> ATOMIC_HINTS = List.of("RT", "RETURN", "NT", "NT_RETURN");
  private static final int DEVICE = 2;
  private static final int SYSTEM = 3;
  private static final int BYPASS = 3;
  private static final int NON_TEMPORAL = 2;
  private static final int CASCADE = 4;

  private CachePolicyText() {}

  static String of(Draft draft) {
    int hint = draft.get(Modifier.TH);
    int scope = draft.get(Modifier.SCOPE);
    return (hint == 0 ? "" : " th:" + hint(draft.opcode, hint, scope))
        + (scope == 0 ? "" : " scope:SCOPE_" + SCOPES.get(scope));
  }

  private static String hint(Opcode opcode, int hint, int scope) {
    if (opcode.is(Trait.ATOMIC)) {
      return "TH_ATOMIC_" + atomicHint(hint, scope);
    }
    boolean store = opcode.destinations().isEmpty() && opcode.hasOperands();
    List<String> names = store ? STORE_HINTS : LOAD_HINTS;
    if (hint >= names.size()) {
      return ImmediateText.hex(hint);
    }
    return (store ? "TH_STORE_" : "TH_LOAD_")
        + (hint == BYPASS && scope == SYSTEM ? "BYPASS" : names.get(hint));
  }

  private static String atomicHint(int hint, int scope) {
    if (hint < CASCADE) {
      return ATOMIC_HINTS.get(hint);
    }
    if (scope < DEVICE) {
      return ImmediateText.hex(hint);
    }
    return (hint & NON_TEMPORAL) == 0 ? "CASCADE_RT" : "CASCADE_NT";
  }
}
