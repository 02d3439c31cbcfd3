package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.types.Type;

/** Collects the variables that may be in LDS, with the functions that can use them. */
record SharedCandidates(DieIndex index, Functions functions, Declarations declarations) {
  private static final int MAX_ENCLOSING = 64;
  private static final int MAX_TYPES = 4096;

  /** Up to this release, every variable that is left in LDS has a location. */
  private static final int LAST_CLANG_THAT_TAGS = 19;

  List<SharedCandidate> find() {
    List<Die> entries = new ArrayList<>();
    for (Unit unit : index.units()) {
      unit.find(SharedCandidates::definesVariable).stream()
          .filter(entry -> Lazy.orElse(() -> mayBeShared(entry), false))
          .forEach(entries::add);
    }
    Map<Die, Set<FunctionScope>> users = usersOfOwners(entries);
    return entries.stream()
        .flatMap(
            entry ->
                Lazy.<Optional<SharedCandidate>>orElse(
                    () -> describe(entry, users), Optional.empty())
                    .stream())
        .toList();
  }

  private static SharedCandidate.Evidence evidence(Die entry) {
    if (entry.has(Attribute.LOCATION)) {
      return SharedCandidate.Evidence.IN_LDS;
    }
    Unit unit = entry.unit();
    boolean tagsAll =
        unit.clangVersion() <= LAST_CLANG_THAT_TAGS
            && !unit.root().text(Attribute.PRODUCER).orElse("").contains("AMD");
    return tagsAll ? SharedCandidate.Evidence.NOT_WHOLE : SharedCandidate.Evidence.NONE;
  }

  private static boolean definesVariable(Abbreviation layout) {
    return layout.tag() == DieTag.VARIABLE
        && !layout.has(Attribute.ABSTRACT_ORIGIN)
        && !layout.has(Attribute.DECLARATION)
        && !layout.has(Attribute.CONST_VALUE);
  }

  private boolean mayBeShared(Die entry) {
    if (entry.has(Attribute.LOCATION)) {
      return isInLds(entry);
    }
    return Declarations.isStatic(entry) && !isConstant(declarations.types().typeOf(entry));
  }

  private static boolean isInLds(Die entry) {
    if (!(entry.value(Attribute.LOCATION).orElse(null) instanceof FormValue.Block)) {
      return false;
    }
    Expression location = LocationReader.read(entry, Attribute.LOCATION, 0).expression();
    return location.isTaggedAsLds() || location.ldsOffset().isPresent();
  }

  private static boolean isConstant(Type type) {
    return switch (type) {
      case Type.Qualified(String qualifier, Type target) ->
          qualifier.equals("const") || isConstant(target);
      case Type.Array array -> isConstant(array.element());
      default -> false;
    };
  }

  private Map<Die, Set<FunctionScope>> usersOfOwners(List<Die> variables) {
    Map<Die, Set<FunctionScope>> users = new HashMap<>();
    for (Die variable : variables) {
      enclosingFunctions(variable).stream()
          .limit(1)
          .forEach(owner -> users.put(owner, new LinkedHashSet<>()));
    }
    if (users.isEmpty()) {
      return users;
    }
    for (FunctionScope scope :
        functions.instancesOf(
            origin -> enclosingFunctions(origin).stream().anyMatch(users::containsKey))) {
      for (Die owner : enclosingFunctions(scope.die())) {
        users.getOrDefault(owner, new HashSet<>()).add(scope.outermost());
      }
    }
    return users;
  }

  /** The declarations of the functions in whose text an entry stands, its own first. */
  private static List<Die> enclosingFunctions(Die entry) {
    List<Die> found = new ArrayList<>();
    Die outer = entry;
    for (int steps = 0; outer != null && steps < MAX_ENCLOSING; steps++) {
      Die known = outer;
      Die declaration = Lazy.orElse(() -> known.origins().getLast(), known);
      if (declaration.tag().isFunction()) {
        found.add(declaration);
      }
      outer = declaration.parent();
    }
    return found;
  }

  private Optional<SharedCandidate> describe(Die entry, Map<Die, Set<FunctionScope>> usersByOwner) {
    Optional<Die> owner = enclosingFunctions(entry).stream().findFirst();
    if (owner.filter(function -> function.name().isEmpty()).isPresent()) {
      return Optional.of(
          new SharedCandidate(
              declarations.variable(entry), evidence(entry), "", alignment(entry), Set.of()));
    }
    Set<FunctionScope> users = owner.map(usersByOwner::get).orElse(Set.of());
    if (owner.isPresent() && users.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new SharedCandidate(
            declarations.variable(entry),
            evidence(entry),
            owner.isPresent() ? localSymbol(entry) : symbol(entry).orElseGet(entry::name),
            alignment(entry),
            users));
  }

  private static Optional<String> symbol(Die entry) {
    return entry.holderOf(Attribute.LINKAGE_NAME).text(Attribute.LINKAGE_NAME);
  }

  /** DWARF lacks it, but the C++ ABI says how it follows from the function's. */
  private static String localSymbol(Die variable) {
    Die function = variable;
    for (Die outer = variable;
        outer != null && !function.tag().isFunction();
        outer = outer.parent()) {
      function = outer;
    }
    String plain = function.name();
    String encoding =
        symbol(function)
            .filter(name -> name.startsWith("_Z"))
            .map(name -> name.substring(2))
            .orElse(plain.length() + plain);
    return "_ZZ" + encoding + "E" + variable.name().length() + variable.name();
  }

  /** Looks through the variable, its type and all that the type holds by value. */
  private static long alignment(Die variable) {
    long largest = 1;
    List<Die> entries = new ArrayList<>(List.of(variable.holderOf(Attribute.TYPE), variable));
    for (int i = 0; i < Math.min(entries.size(), MAX_TYPES); i++) {
      Die entry = entries.get(i);
      Attribute given = entry.has(Attribute.GNU_VECTOR) ? Attribute.BYTE_SIZE : Attribute.ALIGNMENT;
      largest = Math.max(largest, entry.number(given).orElse(1L));
      if (entry.tag().isStruct()) {
        entries.addAll(entry.children(DieTag.INHERITANCE));
        entries.addAll(entry.children(DieTag.MEMBER));
      } else if (entry.tag() != DieTag.POINTER && entry.tag() != DieTag.REFERENCE) {
        entry.follow(Attribute.TYPE).ifPresent(entries::add);
      }
    }
    return largest;
  }
}
