package org.lanescope.codeobject.location;

import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** A decoded DWARF expression. One that is damaged evaluates to a location that says so. */
public final class Expression {
  public static final Expression OPTIMISED_OUT = of(Location.OPTIMISED_OUT);

  private final List<Operation> operations;
  private final boolean literal;
  private final boolean taggedAsLds;

  /** What the operands of an expression index. Each method may throw {@link FormatException}. */
  public interface Tables {
    long addressAt(long index);

    NumberType baseType(long unitOffset);
  }

  private Expression(List<Operation> operations, boolean literal, boolean taggedAsLds) {
    this.operations = operations;
    this.literal = literal;
    this.taggedAsLds = taggedAsLds;
  }

  public static Expression of(Location location) {
    return new Expression(List.of(new Operation.Fixed(location)), true, false);
  }

  public static Expression ofConstant(Bytes value) {
    return of(new Location.Implicit(value, 0));
  }

  /** Where the pointer at an address of the file points. */
  public static Expression ofPointerAt(long address) {
    Operation load = new Operation.Load(Long.BYTES, NumberType.GENERIC);
    return new Expression(List.of(new Operation.FileAddress(address), load), true, false);
  }

  public static Expression damaged(FormatException damage) {
    return of(Unavailable.damaged(damage.getMessage()).location());
  }

  /**
   * The location of a variable. Without AMD's operations, it is read as upstream clang means it.
   */
  public static Expression ofVariable(MemorySegment bytes, Tables tables) {
    try {
      OperationReader reader = new OperationReader(new ByteReader("it", bytes), tables);
      List<Operation> operations = reader.readAll();
      return reader.usesExtensions()
          ? new Expression(operations, true, false)
          : new Expression(
              UpstreamTags.strip(operations), false, UpstreamTags.mentionLds(operations));
    } catch (FormatException e) {
      return damaged(e);
    }
  }

  /** An expression of call frame information, which means what it says. */
  public static Expression ofRule(MemorySegment bytes) {
    Tables none =
        new Tables() {
          @Override
          public long addressAt(long index) {
            throw new FormatException("it indexes addresses outside a unit");
          }

          @Override
          public NumberType baseType(long unitOffset) {
            throw new FormatException("it names a type outside a unit");
          }
        };
    try {
      return new Expression(
          new OperationReader(new ByteReader("it", bytes), none).readAll(), true, false);
    } catch (FormatException e) {
      return damaged(e);
    }
  }

  /** Whether it is upstream clang's description of a variable in LDS, whose address is wrong. */
  public boolean isTaggedAsLds() {
    return taggedAsLds;
  }

  /** Whether it needs no register or frame, and so holds wherever the wave is. */
  public boolean isStatic() {
    return operations.stream()
        .noneMatch(
            operation ->
                operation instanceof Operation.RegisterLocation
                    || operation instanceof Operation.RegisterValue
                    || operation instanceof Operation.EntryRegister
                    || operation instanceof Operation.FrameOffset
                    || operation == Operation.Plain.FRAME_ADDRESS);
  }

  /** The address of the file that it begins with, as that of a global does. */
  public Optional<Long> fileAddress() {
    return !operations.isEmpty()
            && operations.getFirst() instanceof Operation.FileAddress(long address)
        ? Optional.of(address)
        : Optional.empty();
  }

  /** The registers that it names. */
  public Set<Register> registers() {
    Set<Register> registers = new HashSet<>();
    for (Operation operation : operations) {
      if (operation instanceof Operation.RegisterLocation(Register register)) {
        registers.add(register);
      } else if (operation instanceof Operation.RegisterValue value) {
        registers.add(value.register());
      }
    }
    return registers;
  }

  /** The vector register whose element is each lane's value, if that is all that it says. */
  public @Nullable Register soleVector() {
    return !literal
            && operations.size() == 1
            && operations.getFirst() instanceof Operation.RegisterLocation(Register register)
            && register.isVector()
        ? register
        : null;
  }

  /** Whether it counts from its function's frame base. */
  public boolean usesFrameBase() {
    return operations.stream().anyMatch(Operation.FrameOffset.class::isInstance);
  }

  /** Whether it gives a number a type, and so a width. */
  public boolean converts() {
    return operations.stream().anyMatch(Operation.Convert.class::isInstance);
  }

  /** The offset in LDS that AMD's compiler gives for a variable there, which needs no machine. */
  public OptionalLong ldsOffset() {
    return literal
            && isStatic()
            && evaluate(NoMachine.INSTANCE, null) instanceof Location.Memory memory
            && memory.space() == Space.LOCAL
        ? OptionalLong.of(memory.address())
        : OptionalLong.empty();
  }

  /** Whether it describes a variable in several parts. */
  public boolean hasPieces() {
    return operations.stream().anyMatch(Operation.Piece.class::isInstance);
  }

  /** Whether it is in the dialect of upstream clang, which does not say all that it should. */
  public boolean isUpstream() {
    return !literal;
  }

  /**
   * Never throws: what cannot be evaluated is undefined, with the reason.
   *
   * @param frameBase the function's, if it has one
   */
  public Location evaluate(Machine machine, @Nullable Expression frameBase) {
    return new Evaluator(machine, frameBase, literal).run(operations, null);
  }

  /** As a rule of call frame information, which starts with the frame's address on the stack. */
  public Location evaluateFrom(Location start, Machine machine) {
    return new Evaluator(machine, null, literal).run(operations, start);
  }
}
