package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Variable;

/** A frame's variables as trees, for views. Each node has an expression that leads back to it. */
public final class Variables {
  /** The most children that one request may ask for. */
  public static final int MAX_PAGE = 10_000;

  private static final Pattern POSTFIX = Pattern.compile("(?:[\\w:$.]|->|\\[\\d+])++");

  private final Evaluator evaluator;
  private final Format format;
  private final Printer.Limits limits;

  /** A value on its way to being described. */
  private record Node(String name, Variable.Kind kind, String expression, Datum datum) {}

  private record Children(int count, IntFunction<Node> at) {
    static Children of(List<Node> nodes) {
      return new Children(nodes.size(), nodes::get);
    }
  }

  private Variables(Evaluator evaluator, Format format, Printer.Limits limits) {
    this.evaluator = evaluator;
    this.format = format;
    this.limits = limits;
  }

  /** With texts that fit in a column. */
  public static Variables brief(Evaluator evaluator, Format format) {
    return new Variables(evaluator, format, Printer.Limits.VIEW);
  }

  /** With texts as {@code print} shows them. */
  public static Variables full(Evaluator evaluator) {
    return new Variables(evaluator, Format.NATURAL, Printer.Limits.CONSOLE);
  }

  /** The arguments, and then the locals. */
  public List<Variable> ofFrame() {
    Lane lane = evaluator.lane();
    Names names = new Names(lane.site());
    return names.inFrame().stream()
        .map(
            declared ->
                new Node(
                    declared.name(),
                    Names.isArgument(declared) ? Variable.Kind.ARGUMENT : Variable.Kind.LOCAL,
                    declared.name(),
                    Names.declared(declared).datum(lane)))
        .map(this::describe)
        .toList();
  }

  /** Why the frame may have variables that are not listed. */
  public Optional<String> shortfall() {
    return new Names(evaluator.lane().site()).shortfall();
  }

  /** Refuses an assignment. */
  public Variable inspect(String expression) {
    return describe(node(expression));
  }

  /** Gives a place a new value, and describes it afterwards. */
  public Variable assign(String place, String value) {
    evaluator.datum(place + " = " + value);
    return inspect(place);
  }

  public List<Variable> children(String expression, int first, int count) {
    if (first < 0 || count < 0 || count > MAX_PAGE) {
      throw new LanescopeException("Ask for 0 to " + MAX_PAGE + " children at once.");
    }
    Children children = children(node(expression));
    return IntStream.range(first, (int) Math.min(children.count(), (long) first + count))
        .mapToObj(children.at())
        .map(this::describe)
        .toList();
  }

  private Node node(String expression) {
    Lane lane = evaluator.lane();
    return new Node(
        expression,
        Variable.Kind.RESULT,
        expression,
        new Binder(expression, lane).bind().datum(lane));
  }

  private Variable describe(Node node) {
    Datum datum = node.datum().referent();
    Type type = datum.type().underlying();
    Value number =
        Types.scalar(type).isEmpty()
            ? null
            : Unavailable.catching(datum::number).known().orElse(null);
    boolean stored =
        !(datum.place() instanceof Place.Temporary) || node.expression().matches("\\$[a-z]\\w*");
    return new Variable(
        node.name(),
        node.kind(),
        node.expression(),
        node.datum().type().name(),
        Unavailable.catching(() -> Printer.show(datum, format, limits)),
        shapeOf(type),
        children(node).count(),
        datum.place().address().known().orElse(null),
        type.size(),
        number != null && type instanceof Type.Pointer pointer
            ? new Address(pointer.space(), number.bits()).resolved()
            : null,
        number == null ? null : number.bits(),
        number != null
            && stored
            && datum.lane().site().hasWave()
            && datum.lane().site().inspector().target() instanceof ControlledTarget);
  }

  private static Variable.Shape shapeOf(Type type) {
    return switch (type) {
      case Type.Pointer _ -> Variable.Shape.POINTER;
      case Type.Array _ -> Variable.Shape.ARRAY;
      case Type.Enumeration _ -> Variable.Shape.ENUMERATION;
      case Struct _ when Types.scalar(type).isEmpty() -> Variable.Shape.STRUCTURE;
      default -> Variable.Shape.NUMBER;
    };
  }

  private static Children children(Node node) {
    Datum datum = node.datum().referent();
    String owner =
        POSTFIX.matcher(node.expression()).matches()
            ? node.expression()
            : "(" + node.expression() + ")";
    return switch (datum.type().underlying()) {
      case Struct struct when Types.scalar(struct).isEmpty() -> members(datum, struct, owner + ".");
      case Type.Array array ->
          new Children(
              Math.clamp(array.count(), 0, Integer.MAX_VALUE),
              index ->
                  new Node(
                      "[" + index + "]",
                      Variable.Kind.ELEMENT,
                      owner + "[" + index + "]",
                      datum.element(array, index)));
      case Type.Pointer pointer -> behind(datum, pointer, owner);
      default -> Children.of(List.of());
    };
  }

  private static Children behind(Datum datum, Type.Pointer pointer, String owner) {
    Datum target = datum.target(pointer);
    Type type = target.type().underlying();
    if (type instanceof Type.Opaque
        || target
            .place()
            .address()
            .known()
            .filter(start -> !start.equals(Address.global(0)))
            .isEmpty()) {
      return Children.of(List.of());
    }
    return type instanceof Struct struct && Types.scalar(struct).isEmpty()
        ? members(target, struct, owner + "->")
        : Children.of(List.of(new Node("*" + owner, Variable.Kind.ELEMENT, "*" + owner, target)));
  }

  private static Children members(Datum datum, Struct struct, String prefix) {
    List<Node> nodes = new ArrayList<>();
    for (Struct.Member base : Members.bases(struct)) {
      String simple = Members.simpleName(base.name());
      boolean isClear =
          simple.matches("\\w+") && Members.find(struct, simple).equals(List.of(base));
      String name = isClear ? simple : "'" + base.name().replace("'", "\\'") + "'";
      nodes.add(new Node(base.name(), Variable.Kind.BASE_CLASS, prefix + name, datum.member(base)));
    }
    for (Struct.Member member : Members.own(struct)) {
      nodes.add(
          new Node(
              member.name(), Variable.Kind.MEMBER, prefix + member.name(), datum.member(member)));
    }
    return Children.of(nodes);
  }
}
