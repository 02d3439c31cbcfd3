package org.lanescope.debugger.data;

import java.util.stream.Stream;
import org.lanescope.codeobject.dwarf.Placement;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.types.Type;
import org.lanescope.debugger.code.CodeModule;
import org.lanescope.debugger.code.Place;

/**
 * Finds a register that the compiler gives to two variables which cannot both be in it. That
 * happens when it has moved the instruction that computes the second to a later address.
 */
record Rivals(CodeModule module, Place place, long fileAddress) {
  /** Whether one of the two is a floating-point number and the other, which came first, is not. */
  boolean contest(Type type, Placement placement) {
    return placement.since().isPresent()
        && variables()
            .filter(rival -> areUnlike(type.underlying(), rival.type().underlying()))
            .map(rival -> rival.placementAt(fileAddress))
            .anyMatch(rival -> cameFirst(rival, placement) && overlap(rival, placement));
  }

  private Stream<Variable> variables() {
    return place.scopes().stream()
        .flatMap(scope -> Stream.ofNullable(scope.call()))
        .map(function -> module.debugInfo().visibleIn(function, fileAddress))
        .flatMap(
            visible -> Stream.concat(visible.parameters().stream(), visible.locals().stream()));
  }

  private static boolean areUnlike(Type one, Type other) {
    return isScalar(one) && isScalar(other) && isFloating(one) != isFloating(other);
  }

  private static boolean isScalar(Type type) {
    return type instanceof Type.Base || type instanceof Type.Pointer;
  }

  private static boolean isFloating(Type type) {
    return type instanceof Type.Base base && base.encoding() == Type.Encoding.FLOAT;
  }

  private static boolean cameFirst(Placement rival, Placement placement) {
    return rival.since().orElse(Long.MAX_VALUE) < placement.since().orElseThrow();
  }

  /** Scalar registers are left out: all that is on the stack shares one. */
  private static boolean overlap(Placement one, Placement other) {
    return one.expression().registers().stream()
        .anyMatch(
            register -> register.isVector() && other.expression().registers().contains(register));
  }
}
