package org.lanescope.dsf.service;

import org.lanescope.core.Focus;
import org.lanescope.core.Register;

/** The groups of the Registers view. */
enum RegisterGroup {
  SPECIAL("Special"),
  SCALAR("Scalar"),
  VECTOR("Vector");

  private final String label;

  RegisterGroup(String label) {
    this.label = label;
  }

  static RegisterGroup of(Register register) {
    return switch (register.kind()) {
      case VGPR, AGPR -> VECTOR;
      case SGPR, TTMP -> SCALAR;
      default -> SPECIAL;
    };
  }

  String label() {
    return label;
  }

  String describe(Focus focus) {
    return (this == VECTOR ? "Lane " + focus.lane() + " of wave " : "Wave ") + focus.wave();
  }
}
