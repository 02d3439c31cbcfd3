package org.lanescope.debugger.data;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.Placement;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Register;
import org.lanescope.debugger.code.CodeModule;
import org.lanescope.debugger.code.Place;
import org.lanescope.debugger.unwind.Unwinder;

/**
 * Finds the reasons not to believe what the compiler says of a variable at one address. It writes
 * locations as if for one thread, on a machine whose registers hold any scalar.
 */
record Doubts(Unwinder unwinder, long address, Place place, @Nullable CodeModule module) {
  private static final Register FRAME_POINTER = Register.sgpr(33);
  private static final Set<Register> STACK_POINTERS =
      Set.of(Register.sgpr(32), FRAME_POINTER, Register.sgpr(34));

  boolean isOptimised() {
    FunctionScope function = place.innermost().call();
    return function != null && function.isOptimised();
  }

  Optional<String> about(Type type, Placement placement, @Nullable Expression frameBase) {
    Expression expression = placement.expression();
    if (isOnStack(placement) && place.inPrologue()) {
      return Optional.of("the function's prologue has not stored it yet");
    }
    if (usesFramePointer(expression, frameBase) && hasNoFrame()) {
      return Optional.of("the function's frame is not set up here");
    }
    if (module != null
        && new Rivals(module, place, module.inFile(address)).contest(type, placement)) {
      return Optional.of("the compiler says that another variable is in the same register");
    }
    return aboutRegisters(type.underlying(), expression).or(() -> aboutLanes(placement));
  }

  private static boolean isOnStack(Placement placement) {
    Expression expression = placement.expression();
    return placement.since().isEmpty()
        && (expression.usesFrameBase()
            || expression.registers().stream().anyMatch(STACK_POINTERS::contains));
  }

  private static boolean usesFramePointer(Expression expression, @Nullable Expression frameBase) {
    Expression base = expression.usesFrameBase() && frameBase != null ? frameBase : expression;
    return base.registers().contains(FRAME_POINTER);
  }

  private boolean hasNoFrame() {
    return module != null
        && module.kernelAt(address).isEmpty()
        && unwinder
            .analysisAt(address)
            .filter(function -> function.isAsOnEntry(FRAME_POINTER, address))
            .isPresent();
  }

  private static Optional<String> aboutRegisters(Type type, Expression expression) {
    Set<Register> registers = expression.registers();
    if (!expression.isUpstream() || STACK_POINTERS.containsAll(registers)) {
      return Optional.empty();
    }
    if (type instanceof Type.Base base
        && base.encoding() == Type.Encoding.BOOLEAN
        && registers.stream().anyMatch(register -> !register.isVector())) {
      return Optional.of("the compiler does not say whether it is a value or a mask of lanes");
    }
    // The register then holds the variable's address, or one half of it.
    boolean isTooSmall =
        type.size() > Integer.BYTES && !expression.hasPieces() && !expression.converts();
    return isTooSmall ? Optional.of("the compiler gives only a part of it") : Optional.empty();
  }

  private Optional<String> aboutLanes(Placement placement) {
    if (placement.since().isEmpty() || module == null) {
      return Optional.empty();
    }
    long since = module.global(placement.since().getAsLong());
    Set<Register> registers = placement.expression().registers();
    return unwinder
            .analysisAt(address)
            .filter(function -> function.holdsForActiveLanes(since, address, registers))
            .isPresent()
        ? Optional.empty()
        : Optional.of("optimised out for lanes that took another path");
  }
}
