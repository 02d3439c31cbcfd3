package org.lanescope.debugger.expression;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.debugger.data.Scope;
import org.lanescope.debugger.data.StackFrame;

/** Looks up variables and types in the order in which C++ does. */
final class Names {
  private static final int MAX_LISTED = 12;

  private final Site site;

  Names(Site site) {
    this.site = site;
  }

  /** The frame's arguments, and then its locals. */
  List<Variable> inFrame() {
    return site.scope()
        .map(scope -> Stream.concat(scope.parameters().stream(), scope.locals().stream()).toList())
        .orElse(List.of());
  }

  static boolean isArgument(Variable variable) {
    return variable.kind() == Variable.Kind.PARAMETER;
  }

  Optional<Term> find(String name) {
    if (name.startsWith("::")) {
      return site.scope().flatMap(scope -> scope.variable(name)).map(Names::term);
    }
    return own(name)
        .or(() -> memberOfThis(name))
        .or(() -> BuiltIns.named(name))
        .or(() -> site.scope().flatMap(scope -> scope.variable(name)).map(Names::term));
  }

  private Optional<Term> own(String name) {
    return Stream.concat(
            site.scope().stream().flatMap(scope -> scope.locals().stream()), inFrame().stream())
        .filter(variable -> variable.name().equals(name))
        .findFirst()
        .map(Names::term);
  }

  private Optional<Term> memberOfThis(String name) {
    return own("this")
        .filter(
            self -> classOf(self).stream().anyMatch(type -> !Members.find(type, name).isEmpty()))
        .map(self -> Accesses.member(self, name));
  }

  /** What {@code owner.name} means if the object itself holds no such member. */
  Optional<Term> staticMember(Term owner, String name) {
    return classOf(owner)
        .filter(type -> Members.find(type, name).isEmpty())
        .flatMap(type -> site.scope().flatMap(scope -> scope.variable(type.name() + "::" + name)))
        .map(Names::term);
  }

  /** The class whose members follow a {@code .} or {@code ->} after the term. */
  static Optional<Struct> classOf(Term term) {
    Type type = term.type().underlying();
    Type object = type instanceof Type.Pointer pointer ? pointer.target().underlying() : type;
    return object instanceof Struct struct ? Optional.of(struct) : Optional.empty();
  }

  static Term term(Variable variable) {
    return Accesses.referent(declared(variable));
  }

  /** With the type that it was declared with, even if that is a reference. */
  static Term declared(Variable variable) {
    return new Term.Stored(
        variable.type(),
        false,
        lane ->
            new Place.OfVariable(
                variable.name(), lane.site().frame().locate(variable, lane.index())));
  }

  Term require(String name) {
    return find(name).orElseThrow(() -> new Mistake(whyNoVariable(name)));
  }

  private String whyNoVariable(String name) {
    if (Register.named(name).isPresent()) {
      return "There is no variable \"%s\" here. Write the register %<s as $%<s".formatted(name);
    }
    if (type(name).isPresent()) {
      return "\"" + name + "\" is a type, and has no value";
    }
    return shortfall()
        .map(reason -> "\"" + name + "\" is unavailable: " + reason)
        .orElseGet(
            () ->
                "There is no variable \"%s\" here%s"
                    .formatted(
                        name,
                        listing(
                            ". In scope are", inFrame().stream().map(Variable::name).toList())));
  }

  /** Why the frame's variables may be missing. */
  Optional<String> shortfall() {
    return site.frameIfAny() instanceof Reading.Unavailable<StackFrame>(String reason)
        ? Optional.of(reason)
        : site.scope().flatMap(Scope::shortfall).map(Names::asClause);
  }

  private static String asClause(String sentence) {
    return Character.toLowerCase(sentence.charAt(0))
        + sentence.substring(1).replaceFirst("\\.$", "");
  }

  /** The lead and the first few names; nothing if there are none. */
  static String listing(String lead, List<String> names) {
    String first = names.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
    return names.isEmpty()
        ? ""
        : lead + " " + first + (names.size() > MAX_LISTED ? " and more" : "");
  }

  /** The names that are valid here without a qualifier, but for those of globals. */
  Stream<String> visible() {
    return Stream.of(
            inFrame().stream().map(Variable::name),
            own("this").flatMap(Names::classOf).stream()
                .flatMap(type -> Members.names(type).stream()),
            BuiltIns.names().stream())
        .flatMap(names -> names);
  }

  /** Whether the name is a type's, and no variable hides it. */
  boolean isType(String name) {
    return find(name).isEmpty() && type(name).isPresent();
  }

  private Optional<Type> type(String name) {
    return Types.builtIn(name).or(() -> site.scope().flatMap(scope -> scope.type(name)));
  }

  Type require(TypeName name) {
    Type type =
        type(name.base())
            .orElseThrow(
                () ->
                    new Mistake(
                        "Unknown type \"%s\"%s"
                            .formatted(name.base(), shortfall().map(": "::concat).orElse(""))));
    for (TypeName.Derivation derivation : name.derivations()) {
      type =
          switch (derivation) {
            case TypeName.Derivation.Pointer _ -> Types.pointer(type, AddressSpace.GENERIC);
            case TypeName.Derivation.Reference _ ->
                new Type.Pointer(
                    type, Type.Pointer.Kind.REFERENCE, AddressSpace.GENERIC, Long.BYTES);
            case TypeName.Derivation.Array(int count) -> Type.Array.of(type, count);
          };
    }
    return type;
  }
}
