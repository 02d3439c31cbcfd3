package org.lanescope.ui.presentation.lanes;

import java.util.List;
import org.lanescope.core.Register;

/** A column of the Lanes view: a register, with the next one if the format reads a pair. */
public record LaneColumn(Register register, LaneFormat format) {
  /** Low word first. */
  public List<Register> registers() {
    return format.isPair() ? List.of(register, after(register)) : List.of(register);
  }

  /** As the assembler writes it: {@code v4} or {@code v[4:5]}. */
  public String title() {
    int index = register.index();
    return format.isPair()
        ? "%s[%s:%s]".formatted(prefixOf(register.kind()), index, index + 1)
        : register.name();
  }

  static Register after(Register register) {
    return new Register(register.kind(), register.index() + 1);
  }

  static String prefixOf(Register.Kind kind) {
    return kind == Register.Kind.AGPR ? "a" : "v";
  }
}
