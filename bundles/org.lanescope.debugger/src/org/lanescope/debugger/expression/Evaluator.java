package org.lanescope.debugger.expression;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Register;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Execution;
import org.lanescope.debugger.Inspector;

/** Evaluates expressions for one lane. */
public final class Evaluator {
  private final Supplier<Inspector> inspectors;
  private final Supplier<Execution> executions;
  private final @Nullable WaveLane lane;

  /** Without a focus, expressions can use only numbers and global memory. */
  public Evaluator(Debugger debugger, @Nullable Focus focus) {
    this.inspectors = debugger::inspector;
    this.executions = debugger::execution;
    this.lane = focus == null ? null : focus.waveLane();
  }

  /** An evaluator that can only read. */
  public Evaluator(Inspector inspector, @Nullable Focus focus) {
    this.inspectors = () -> inspector;
    this.executions =
        () -> {
          throw new LanescopeException("Nothing can be assigned here.");
        };
    this.lane = focus == null ? null : focus.waveLane();
  }

  /** The value as {@code print} shows it. */
  public String show(String text, Format format) {
    return format.show(evaluate(text));
  }

  /** The memory that the text names, in any address space. */
  public Storage storage(String text) {
    if (!(Parser.parse(text) instanceof Expression.Dereference(Expression operand))) {
      throw new LanescopeException(
          "Only memory can be watched. Name it with a type, as in *(int*)0x7f0012340000.");
    }
    Value pointer = evaluate(operand);
    ScalarType type = pointeeOf(pointer);
    Address address = pointer.asAddress();
    return new Storage(
        address.space() == AddressSpace.GENERIC ? Address.global(address.offset()) : address,
        type.bytes(),
        type.spelling(),
        bytes -> Format.NATURAL.show(Value.ofBytes(type, bytes, 0)));
  }

  /** Whether evaluating the text would write a register or memory. */
  public static boolean assigns(String text) {
    return Parser.parse(text) instanceof Expression.Assignment;
  }

  public Value evaluate(String text) {
    return evaluate(Parser.parse(text));
  }

  /** The address that the text gives; a generic one is global if there is no wave to ask. */
  public Address address(String text) {
    return scoped(evaluate(text).asAddress());
  }

  Value evaluate(Expression expression) {
    return switch (expression) {
      case Expression.Constant(Value value) -> value;
      case Expression.FocusedLane _ -> Value.of(ScalarType.INT, lane().lane());
      case Expression.FocusedWave _ -> Value.of(ScalarType.LONG, lane().wave().value());
      case Expression.RegisterValue(Register register) -> read(register);
      case Expression.InSpace(AddressSpace space, Expression offset) ->
          new Value(
              ScalarType.UNSIGNED_LONG, evaluate(offset).asAddress().offset(), space, null, true);
      case Expression.Cast(ScalarType type, boolean pointer, Expression operand) ->
          cast(type, pointer, evaluate(operand));
      case Expression.Dereference(Expression pointer) -> load(evaluate(pointer));
      case Expression.Unary(char operator, Expression operand) ->
          Arithmetic.unary(operator, evaluate(operand));
      case Expression.Binary binary -> apply(binary);
      case Expression.Assignment(Expression place, Expression value) ->
          assign(place, evaluate(value));
    };
  }

  private Value apply(Expression.Binary binary) {
    Value left = evaluate(binary.left());
    return switch (binary.operator()) {
      case "&&" -> Arithmetic.truth(left.isTrue() && evaluate(binary.right()).isTrue());
      case "||" -> Arithmetic.truth(left.isTrue() || evaluate(binary.right()).isTrue());
      default -> Arithmetic.binary(binary.operator(), left, evaluate(binary.right()));
    };
  }

  private static Value cast(ScalarType type, boolean pointer, Value operand) {
    return pointer
        ? new Value(
            ScalarType.UNSIGNED_LONG, operand.asAddress().offset(), operand.space(), type, true)
        : operand.to(type);
  }

  private Value read(Register register) {
    Inspector inspector = inspectors.get();
    return Value.ofRegister(
        register,
        inspector.wave(lane()).size(),
        inspector.read(lane(), register).require("$" + register));
  }

  private Value load(Value pointer) {
    ScalarType type = pointeeOf(pointer);
    MemoryBlock block =
        inspectors.get().readMemory(lane, scoped(pointer.asAddress()), type.bytes());
    if (block.shortfall() != null) {
      throw new LanescopeException(
          "The value at "
              + Format.NATURAL.show(pointer)
              + " is unavailable: "
              + block.shortfall()
              + ".");
    }
    return Value.ofBytes(type, block.bytes(), 0);
  }

  private Value assign(Expression place, Value value) {
    switch (place) {
      case Expression.RegisterValue(Register register) -> {
        executions.get().writeRegister(lane(), register, bitsFor(register, value));
        return read(register);
      }
      case Expression.Dereference(Expression operand) -> {
        Value pointer = evaluate(operand);
        Value stored = value.to(pointeeOf(pointer));
        executions.get().writeMemory(lane, scoped(pointer.asAddress()), stored.toBytes());
        return stored;
      }
      default ->
          throw new LanescopeException(
              "Only a register or *pointer can be assigned to. To compare, write \"==\".");
    }
  }

  /** A register has no type, so a floating-point number is stored as the bits of a float. */
  private long bitsFor(Register register, Value value) {
    int width = register.bits(inspectors.get().wave(lane()).size());
    if (value.type().isFloating()) {
      return value.to(value.type() == ScalarType.HALF ? ScalarType.HALF : ScalarType.FLOAT).bits();
    }
    long number = value.asLong();
    if (width < Long.SIZE && (number < Integer.MIN_VALUE || number >= 1L << width)) {
      throw new LanescopeException(
          Format.HEX.show(value) + " does not fit in the " + width + " bits of $" + register + ".");
    }
    return width < Long.SIZE ? Integer.toUnsignedLong((int) number) : number;
  }

  private static ScalarType pointeeOf(Value pointer) {
    if (pointer.pointee() == null) {
      throw new LanescopeException("That is not a pointer. Give it a type, as in *(int*)local#0.");
    }
    return pointer.pointee();
  }

  private Address scoped(Address address) {
    return lane == null && address.space() == AddressSpace.GENERIC
        ? Address.global(address.offset())
        : address;
  }

  private WaveLane lane() {
    if (lane == null) {
      throw new LanescopeException("No wave is in focus. Stop in a kernel first.");
    }
    return lane;
  }
}
