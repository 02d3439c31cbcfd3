package org.lanescope.isa;

/** Spells a decoded instruction as llvm-objdump does. */
final class Printer {
  private Printer() {}

  static String print(Draft draft) {
    if (!draft.halves.isEmpty()) {
      return print(draft.halves.getFirst()) + " :: " + print(draft.halves.getLast());
    }
    StringBuilder text = new StringBuilder(draft.mnemonic());
    String separator = " ";
    for (Draft.Written operand : draft.written) {
      text.append(separator).append(OperandText.of(draft, operand));
      separator = ", ";
    }
    new ModifierText(draft, text).append();
    return text.toString();
  }
}
