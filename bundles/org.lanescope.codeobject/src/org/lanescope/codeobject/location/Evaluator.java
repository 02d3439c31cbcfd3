package org.lanescope.codeobject.location;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.location.EvaluationStack.Entry;
import org.lanescope.codeobject.location.EvaluationStack.Number;
import org.lanescope.codeobject.location.EvaluationStack.Open;
import org.lanescope.codeobject.location.EvaluationStack.Place;
import org.lanescope.codeobject.location.Operation.Plain;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/**
 * Runs an expression once. AMD's are literal. Upstream clang's leave out what is special about a
 * GPU: that a vector register stands for one lane's element, that the stack is private memory, and
 * that its pointer may count the bytes of a whole wave.
 */
final class Evaluator {
  private static final int MAX_STEPS = OperationReader.MAX_OPERATIONS;
  private static final int MAX_REPEATS = 256;
  private static final int STACK_POINTER = 32;
  private static final int BASE_POINTER = 34;

  private final Machine machine;
  private final @Nullable Expression frameBase;
  private final boolean literal;
  private final EvaluationStack stack = new EvaluationStack();

  Evaluator(Machine machine, @Nullable Expression frameBase, boolean literal) {
    this.machine = machine;
    this.frameBase = frameBase;
    this.literal = literal;
  }

  /** Whether it is the stack, the frame or the base pointer of the calling convention. */
  static boolean pointsToStack(Register register) {
    return register.kind() == Register.Kind.SGPR
        && register.index() >= STACK_POINTER
        && register.index() <= BASE_POINTER;
  }

  Location run(List<Operation> operations, @Nullable Location start) {
    try {
      if (start != null) {
        stack.push(start);
      }
      int next = 0;
      for (int steps = 0; next < operations.size(); steps++) {
        if (steps > MAX_STEPS) {
          throw Unavailable.damaged("it runs for more than the limit of " + MAX_STEPS + " steps");
        }
        next = execute(operations.get(next), next + 1);
      }
      return stack.isEmpty() ? Location.OPTIMISED_OUT : stack.popPlace().location();
    } catch (Unavailable e) {
      return e.location();
    }
  }

  /** Returns the index of the operation to go on with. */
  private int execute(Operation operation, int next) {
    switch (operation) {
      case Plain plain -> execute(plain);
      case Operation.Compute(Arithmetic arithmetic) -> compute(arithmetic);
      case Operation.Constant(long value, NumberType type) ->
          stack.push(new Number(type.normalize(value), type, false));
      case Operation.FileAddress(long address) ->
          stack.push(Space.GLOBAL.at(address + machine.loadBias()));
      case Operation.RegisterLocation(Register register) -> stack.push(locate(register));
      case Operation.RegisterValue value -> pushRegister(value);
      case Operation.EntryRegister(Register register) ->
          stack.push(machine.entryRegister(register));
      case Operation.FrameOffset(long offset) -> stack.push(frameBase().plus(offset));
      case Operation.Load(int bytes, NumberType type) -> load(bytes, type);
      case Operation.Convert(NumberType type, boolean keepsValue) -> convert(type, keepsValue);
      case Operation.Pick(int depth) -> pick(depth);
      case Operation.Piece(long bits, long offset) -> stack.addPiece(bits, offset);
      case Operation.Extend(long bits, long count) -> extend(bits, repeats(count));
      case Operation.Select(long bits, long count) -> select(bits, repeats(count));
      case Operation.Fixed(Location location) -> stack.push(location);
      case Operation.Unsupported(String reason) -> throw new Unavailable(reason);
      case Operation.Jump(int target, boolean conditional) -> {
        return !conditional || stack.popNumber().value() != 0 ? target : next;
      }
    }
    return next;
  }

  private void execute(Plain operation) {
    switch (operation) {
      case NOP -> {}
      case DROP -> stack.pop();
      case SWAP -> sink(1);
      case ROTATE -> sink(2);
      case STACK_VALUE -> stack.push(valueOf(stack.popNumber()));
      case FRAME_ADDRESS -> stack.push(machine.frameAddress());
      case PUSH_LANE -> stack.push(Number.generic(machine.lane()));
      case FORM_ADDRESS -> formAddress();
      case OFFSET -> offset(Byte.SIZE);
      case BIT_OFFSET -> offset(1);
      case PIECE_END -> stack.push(stack.popPlace());
      case SPACE_LOAD -> {
        sink(1);
        formAddress();
        load(Long.BYTES, NumberType.GENERIC);
      }
    }
  }

  /** Moves the top entry below so many others. */
  private void sink(int depth) {
    Entry top = stack.pop();
    List<Entry> passed = new ArrayList<>();
    while (passed.size() < depth) {
      passed.add(stack.pop());
    }
    stack.push(top);
    passed.reversed().forEach(stack::push);
  }

  private void pick(int depth) {
    if (stack.peek(depth) instanceof Open) {
      throw Unavailable.damaged("it copies a composite that is not complete");
    }
    stack.push(stack.peek(depth));
  }

  private Location locate(Register register) {
    return literal || !register.isVector()
        ? new Location.InRegister(register, 0)
        : Location.element(register, machine.lane());
  }

  private void pushRegister(Operation.RegisterValue operation) {
    Register register = operation.register();
    NumberType type = operation.type();
    if (!literal && pointsToStack(register)) {
      stack.push(stackAt(register).plus(operation.offset()));
      return;
    }
    int bytes = Math.min(type.bytes(), register.bits(machine.waveSize()) / Byte.SIZE);
    long value = type.normalize(read(locate(register), bytes) + operation.offset());
    stack.push(new Number(value, type, !literal && type.kind() == NumberType.Kind.GENERIC));
  }

  private Location stackAt(Register pointer) {
    long value = read(new Location.InRegister(pointer, 0), Integer.BYTES);
    return Space.PRIVATE_LANE.at(machine.stackCountsWave() ? value / machine.waveSize() : value);
  }

  private Location frameBase() {
    if (frameBase == null) {
      throw new Unavailable("the compiler gives its function no frame base");
    }
    Location base = frameBase.evaluate(machine, null);
    return base instanceof Location.InRegister(Register register, _) ? stackAt(register) : base;
  }

  private void load(int bytes, NumberType type) {
    if (bytes > Long.BYTES) {
      throw Unavailable.damaged("it loads a number of more than 8 bytes");
    }
    Location source = stack.popPlace().location();
    stack.push(new Number(type.normalize(read(source, bytes)), type, false));
  }

  private long read(Location location, int bytes) {
    return switch (machine.read(location, bytes).unsigned()) {
      case Reading.Known<Long>(Long value) -> value;
      case Reading.Unavailable<Long>(String reason) -> throw new Unavailable(reason);
    };
  }

  private void convert(NumberType type, boolean keepsValue) {
    Number number = stack.popNumber();
    boolean floats =
        type.kind() == NumberType.Kind.FLOAT || number.type().kind() == NumberType.Kind.FLOAT;
    if (keepsValue && floats && !type.equals(number.type())) {
      throw new Unavailable("its location computes with floating-point numbers");
    }
    if (number.narrow() && type.bits() == 1) {
      throw new Unavailable("the compiler does not say whether it is a value or a mask of lanes");
    }
    if (number.narrow() && type.bits() > Integer.SIZE) {
      throw new Unavailable("the compiler gives only a part of it");
    }
    stack.push(new Number(type.normalize(number.value()), type, false));
  }

  private void compute(Arithmetic operation) {
    Number right = stack.popNumber();
    if (!operation.isUnary()
        && stack.peek(0) instanceof Place(Location.Memory memory, _)
        && (operation == Arithmetic.PLUS || operation == Arithmetic.MINUS)) {
      stack.pop();
      stack.push(memory.plus(operation.apply(0, right.value(), NumberType.GENERIC)));
      return;
    }
    Number left = operation.isUnary() ? right : stack.popNumber();
    boolean narrow = left.narrow() || right.narrow();
    if (narrow && operation.dependsOnWidth() && (left.value() | right.value()) >>> 31 != 0) {
      throw new Unavailable("the compiler's formula for it does not hold for negative numbers");
    }
    long result = operation.apply(left.value(), right.value(), left.type());
    stack.push(
        operation.isComparison()
            ? Number.generic(result)
            : new Number(left.type().normalize(result), left.type(), narrow));
  }

  private static Location valueOf(Number number) {
    return Location.of(number.value(), number.narrow() ? Integer.BYTES : number.type().bytes());
  }

  private void formAddress() {
    long number = stack.popNumber().value();
    Space space =
        Space.numbered(number)
            .orElseThrow(() -> new Unavailable("it is in the unknown address space " + number));
    stack.push(space.at(stack.popNumber().value()));
  }

  private void offset(int unitBits) {
    long count = stack.popNumber().value();
    Place place = stack.popPlace();
    stack.push(new Place(place.location().plusBits(count * unitBits), place.nesting()));
  }

  private void extend(long bits, int count) {
    Place place = stack.popPlace();
    stack.push(new Open(Collections.nCopies(count, place.part(bits, 0)), place.nesting()).close());
  }

  private void select(long bits, int count) {
    long mask = stack.popNumber().value();
    Place ifSet = stack.popPlace();
    Place ifClear = stack.popPlace();
    List<Location.Part> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean isSet = i < Long.SIZE && (mask >>> i & 1) != 0;
      parts.add((isSet ? ifSet : ifClear).part(bits, i * bits));
    }
    stack.push(new Open(parts, Math.max(ifSet.nesting(), ifClear.nesting())).close());
  }

  private static int repeats(long count) {
    if (count < 0 || count > MAX_REPEATS) {
      throw Unavailable.damaged(
          "it repeats a part more than the limit of " + MAX_REPEATS + " times");
    }
    return (int) count;
  }
}
