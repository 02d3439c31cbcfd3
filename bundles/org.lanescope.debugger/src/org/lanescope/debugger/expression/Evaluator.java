package org.lanescope.debugger.expression;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.Reversible;
import org.lanescope.core.Wording;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Execution;
import org.lanescope.debugger.Inspector;

/** Evaluates expressions in one frame of one lane. */
public final class Evaluator {
  /** The longest string that {@link #string} reads. */
  private static final int MAX_STRING_BYTES = 4096;

  private final Supplier<Inspector> inspector;
  private final Supplier<Execution> execution;
  private final @Nullable Focus focus;

  /** Without a focus, expressions can use only numbers and global memory. */
  public Evaluator(Debugger debugger, @Nullable Focus focus) {
    this.inspector = debugger::inspector;
    this.execution = debugger::execution;
    this.focus = focus;
  }

  /** An evaluator that can only read. */
  public Evaluator(Inspector inspector, @Nullable Focus focus) {
    this.inspector = () -> inspector;
    this.execution =
        () -> {
          throw new LanescopeException("Nothing can be assigned here.");
        };
    this.focus = focus;
  }

  /** Whether evaluating the text would write a register or memory. */
  public static boolean assigns(String text) {
    return Parser.parse(new Source(text)) instanceof Expression.Assignment;
  }

  /** The lane as it is now: a site remembers what it has read, and so serves one request. */
  Lane lane() {
    return Site.at(inspector, focus).lane(focus == null ? 0 : focus.lane());
  }

  /** Evaluates the text, and carries it out if it is an assignment. */
  Datum datum(String text) {
    Lane lane = lane();
    Binder binder = new Binder(text, lane);
    Expression expression = binder.parse();
    return expression instanceof Expression.Assignment assignment
        ? new Assigner(binder, lane, execution).assign(assignment).datum(lane())
        : binder.bind(expression).datum(lane);
  }

  /** Whether the text is an expression that has a meaning here. Nothing is written. */
  public boolean understands(String text) {
    try {
      Binder binder = new Binder(text, lane());
      Expression parsed = binder.parse();
      binder.bind(parsed instanceof Expression.Assignment assignment ? assignment.place() : parsed);
      return true;
    } catch (LanescopeException _) {
      return false;
    }
  }

  /** The value of a number or a pointer. */
  public Value evaluate(String text) {
    Datum datum = datum(text);
    return datum.type().underlying() instanceof Type.Array
        ? new Value(ScalarType.UNSIGNED_LONG, addressOf(datum).generic().offset(), true)
        : datum.number();
  }

  /**
   * The value as {@code print} shows it. A variable that cannot be read is unavailable, while a
   * register or an address that cannot be read is refused.
   */
  public Reading<String> read(String text, Format format) {
    try {
      return Reading.of(Printer.show(datum(text), format, Printer.Limits.CONSOLE));
    } catch (Unavailable e) {
      if (e.isOfVariable() && !assigns(text)) {
        return Reading.unavailable(e.reason());
      }
      throw e;
    }
  }

  /** As {@link #read}, in words if it is unavailable. */
  public String show(String text, Format format) {
    return read(text, format).describe(value -> value);
  }

  /** The string in an array of characters, or behind a pointer. */
  public String string(String text) {
    Datum datum = datum(text);
    Strings.Text string =
        datum.type().underlying() instanceof Type.Array array && array.count() >= 0
            ? Strings.read(datum.place(), array.size(), MAX_STRING_BYTES)
            : Strings.read(
                new Place.Memory(datum.lane(), address(datum)), Long.MAX_VALUE, MAX_STRING_BYTES);
    return Wording.printable(string.toString());
  }

  /** Where a pointer or a number leads, or where an array or a structure is. It is not generic. */
  public Address address(String text) {
    return address(datum(text));
  }

  private static Address address(Datum datum) {
    if (datum.type().underlying() instanceof Type.Pointer pointer) {
      return datum.pointsTo(pointer).resolved();
    }
    if (Types.scalar(datum.type()).isEmpty()) {
      return addressOf(datum);
    }
    Value number = datum.number();
    if (number.type().isFloating()) {
      throw new LanescopeException("A floating-point number is not an address.");
    }
    return new Address(AddressSpace.GENERIC, number.bits()).resolved();
  }

  private static Address addressOf(Datum datum) {
    return datum.place().address().require("The address");
  }

  /** The memory that the text names, in any address space. */
  public Storage storage(String text) {
    Lane lane = lane();
    Datum datum = new Binder(text, lane).bind().datum(lane);
    if (datum.place().address() instanceof Reading.Unavailable<Address>(String reason)) {
      throw new LanescopeException(
          "Only memory can be watched, and \"%s\" has no address: %s. Name a variable, or memory with a type, as in *(int*)0x7f0012340000."
              .formatted(text, reason));
    }
    return new Storage(
        addressOf(datum),
        datum.length(),
        datum.type().name(),
        bytes -> {
          Place copy = new Place.Temporary(bytes);
          Datum held =
              new Datum(
                  Site.at(inspector, null).lane(0),
                  datum.type(),
                  copy,
                  datum.bitOffset(),
                  datum.bitSize());
          return Unavailable.catching(() -> Printer.show(held, Format.NATURAL, Printer.Limits.VIEW))
              .describe(value -> value);
        });
  }

  /**
   * The registers and the memory that hold what the text names.
   *
   * @param bytes 0, unless the text is the address of so many
   */
  public List<Reversible.Cell> cells(String text, int bytes) {
    if (assigns(text)) {
      throw new LanescopeException("An assignment is stored nowhere. Name only its left side.");
    }
    Cells cells = new Cells(text, lane());
    return bytes == 0 ? cells.named(Evaluator::address) : cells.at(address(text), bytes);
  }

  /** The name of the type of an expression, or what a type's name stands for. */
  public String typeName(String text) {
    Type type = new Binder(text, lane()).type();
    boolean namesTypedef =
        type instanceof Type.Typedef
            && Members.simpleName(type.name()).equals(Members.simpleName(text.strip()));
    return (namesTypedef ? ((Type.Typedef) type).target() : type).name();
  }

  /** The same type, with its members or enumerators. */
  public String typeDefinition(String text) {
    return TypeText.of(new Binder(text, lane()).type());
  }

  /** The variables, members or registers that could finish the word with which the text ends. */
  public Completions complete(String text) {
    return new Completer(lane()).complete(text);
  }
}
