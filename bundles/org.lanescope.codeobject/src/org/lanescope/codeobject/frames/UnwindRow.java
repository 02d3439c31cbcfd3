package org.lanescope.codeobject.frames;

import java.util.Map;
import java.util.Optional;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Register;

/** The rules at one address. That of the pc gives the return address. */
public record UnwindRow(FrameAddress frameAddress, Map<Register, Rule> rules) {
  /** How the canonical frame address is found. */
  public sealed interface FrameAddress {}

  /** The contents of a register plus an offset. */
  public record Relative(Register base, long offset, Space space) implements FrameAddress {}

  /** The result of an expression. */
  public record Computed(Expression expression) implements FrameAddress {}

  public Optional<Rule> ruleOf(Register register) {
    return Optional.ofNullable(rules.get(register));
  }
}
