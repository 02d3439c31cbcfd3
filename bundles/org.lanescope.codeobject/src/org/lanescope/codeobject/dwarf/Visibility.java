package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;

/** The variables and types that source can name at one address of a function or inlined call. */
public final class Visibility {
  private static final String THIS = "this";
  private static final int MAX_CONTEXTS = 256;

  private final Declarations declarations;
  private final @Nullable FunctionScope function;
  private final long address;
  private final List<Variable> parameters = new ArrayList<>();
  private final List<Variable> locals = new ArrayList<>();
  private final Set<String> taken = new HashSet<>();

  /** The blocks, functions and classes around the address, innermost first. */
  private final List<Die> contexts = new ArrayList<>();

  private @Nullable String damage;

  Visibility(Declarations declarations, @Nullable FunctionScope function, long address) {
    this.declarations = declarations;
    this.function = function;
    this.address = address;
    if (function != null) {
      guarded(() -> read(function.die()));
    }
  }

  /** In the order of the source. A lambda's own object is left out. */
  public List<Variable> parameters() {
    return List.copyOf(parameters);
  }

  /**
   * Those of the innermost block first and a lambda's captures last, without any that is hidden.
   */
  public List<Variable> locals() {
    return List.copyOf(locals);
  }

  /** What damage hides variables here, as a clause. */
  public Optional<String> damage() {
    return Optional.ofNullable(damage);
  }

  /** What {@code DW_OP_fbreg} counts from. */
  public Optional<Expression> frameBase() {
    return Optional.ofNullable(function)
        .map(scope -> scope.outermost().die())
        .filter(real -> real.has(Attribute.FRAME_BASE))
        .map(real -> LocationReader.read(real, Attribute.FRAME_BASE, address).expression());
  }

  /** The variable, constant or enumerator with a plain or qualified name. */
  public Optional<Variable> variable(String name) {
    return Stream.concat(locals.stream(), parameters.stream())
        .filter(variable -> variable.name().equals(name))
        .findFirst()
        .or(() -> Lazy.orElse(() -> outerVariable(name), Optional.empty()));
  }

  /** The type with a plain or qualified name, which may be that of a template's parameter. */
  public Optional<Type> type(String name) {
    TypeReader types = declarations.types();
    return Lazy.orElse(
        () ->
            inContexts(name)
                .filter(entry -> entry.tag() == DieTag.TEMPLATE_TYPE || entry.tag().namesType())
                .findFirst()
                .or(() -> declarations.find(expanded(name), innermost(), DieTag::namesType))
                .map(each -> each.tag().namesType() ? types.type(each) : types.typeOf(each)),
        Optional.empty());
  }

  private Optional<Variable> outerVariable(String name) {
    return inContexts(name)
        .filter(Visibility::needsNoFrame)
        .findFirst()
        .or(() -> declarations.find(expanded(name), innermost(), tag -> !tag.namesType()))
        .map(declarations::variable);
  }

  /** A lambda sees the constants and statics of the function around it, but not its frame. */
  private static boolean needsNoFrame(Die entry) {
    Die parent = entry.parent();
    return entry.tag() == DieTag.TEMPLATE_VALUE
        || (entry.tag() == DieTag.VARIABLE
            && parent != null
            && !parent.tag().isStruct()
            && (entry.has(Attribute.CONST_VALUE) || Declarations.isStatic(entry)));
  }

  /** Replaces a leading typedef or template parameter, as in {@code T::size}, by its class. */
  private String expanded(String name) {
    List<String> path = QualifiedName.parse(name).components();
    if (path.size() < 2 || path.size() > MAX_CONTEXTS || name.startsWith("::")) {
      return name;
    }
    return type(String.join("::", path.subList(0, path.size() - 1)))
        .map(Type::underlying)
        .filter(type -> type instanceof Struct || type instanceof Type.Enumeration)
        .map(type -> type.name() + "::" + path.getLast())
        .orElse(name);
  }

  private Stream<Die> inContexts(String name) {
    return contexts.stream()
        .flatMap(context -> context.children().stream())
        .filter(entry -> entry.has(Attribute.NAME) && entry.name().equals(name));
  }

  private @Nullable Die innermost() {
    return function == null ? null : function.die();
  }

  private void read(Die scope) {
    if (!scope.isComplete()) {
      damage = scope.unit().index().damage().orElse("its entries are cut short");
    }
    for (Die block : blocksAround(scope).reversed()) {
      contexts.add(block);
      List<Variable> declared = new ArrayList<>();
      membersOf(block).forEach(entry -> guarded(() -> shown(entry).ifPresent(declared::add)));
      declared.forEach(variable -> add(variable, declared));
    }
    List<Die> origins = scope.origins();
    contexts.addAll(origins.subList(1, origins.size()));
    Die owner = origins.getLast().parent();
    if (owner != null && NameReader.isClosure(owner)) {
      addCaptures(owner);
    }
    while (owner != null && owner.number() != 0 && contexts.size() < MAX_CONTEXTS) {
      List<Die> ownerOrigins = owner.origins();
      if (owner.tag() != DieTag.NAMESPACE) {
        contexts.addAll(ownerOrigins);
      }
      owner = ownerOrigins.getLast().parent();
    }
  }

  /** The function and its blocks that hold the address, outermost first. */
  private List<Die> blocksAround(Die scope) {
    List<Die> blocks = new ArrayList<>();
    Optional<Die> next = Optional.of(scope);
    while (next.isPresent()) {
      blocks.add(next.get());
      next =
          next.get().children(DieTag.BLOCK).stream()
              .filter(block -> AddressRange.anyContains(RangeReader.read(block), address))
              .findFirst();
    }
    return blocks;
  }

  /**
   * An inlined copy lists only the variables that have a location in it. The others, and the order,
   * come from its origin.
   */
  private static List<Die> membersOf(Die block) {
    List<Die> own = variablesIn(block);
    Optional<Die> origin =
        block
            .follow(Attribute.ABSTRACT_ORIGIN)
            .or(
                () ->
                    own.stream()
                        .flatMap(entry -> entry.follow(Attribute.ABSTRACT_ORIGIN).stream())
                        .findFirst()
                        .map(Die::parent));
    List<Die> members = new ArrayList<>(origin.map(Visibility::variablesIn).orElse(List.of()));
    for (Die entry : own) {
      int place = entry.follow(Attribute.ABSTRACT_ORIGIN).map(members::indexOf).orElse(-1);
      if (place >= 0) {
        members.set(place, entry);
      } else {
        members.add(entry);
      }
    }
    return members;
  }

  private static List<Die> variablesIn(Die block) {
    return block.children().stream()
        .flatMap(
            entry ->
                entry.tag() == DieTag.PARAMETER_PACK ? entry.children().stream() : Stream.of(entry))
        .filter(entry -> entry.tag() == DieTag.VARIABLE || entry.tag() == DieTag.PARAMETER)
        .toList();
  }

  private Optional<Variable> shown(Die entry) {
    Variable variable = declarations.variable(entry);
    boolean isMadeUp = entry.holderOf(Attribute.ARTIFICIAL).has(Attribute.ARTIFICIAL);
    return variable.name().isEmpty() || (isMadeUp && variable.name().startsWith("__"))
        ? Optional.empty()
        : Optional.of(variable);
  }

  /** Clang lists a static with its function whatever block it is in, so names can clash. */
  private void add(Variable variable, List<Variable> ofBlock) {
    String name = variable.name();
    if (variable.kind() == Variable.Kind.PARAMETER) {
      taken.add(name);
      parameters.add(variable);
    } else if (taken.add(name)) {
      boolean clashes =
          variable.kind() == Variable.Kind.STATIC
              && ofBlock.stream().filter(other -> other.name().equals(name)).count() > 1;
      locals.add(clashes ? Variable.undescribed(name, variable.type()) : variable);
    }
  }

  private void addCaptures(Die closure) {
    Optional<Variable> object =
        parameters.stream().filter(parameter -> parameter.name().equals(THIS)).findFirst();
    if (object.isEmpty() || !(declarations.types().type(closure) instanceof Struct type)) {
      return;
    }
    parameters.remove(object.get());
    taken.remove(THIS);
    for (Struct.Member member : type.layout().members()) {
      String name = member.name().equals("__this") ? THIS : member.name();
      if (!name.isEmpty() && taken.add(name)) {
        Variable.Capture capture = new Variable.Capture(object.get(), member.offset());
        locals.add(
            new Variable(name, Variable.Kind.CAPTURE, new Lazy<>(member::type), null, capture));
      }
    }
  }

  private void guarded(Runnable reading) {
    try {
      reading.run();
    } catch (FormatException e) {
      damage = e.getMessage();
    }
  }
}
