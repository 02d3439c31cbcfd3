package org.lanescope.fuzz;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.dwarf.Visibility;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.codeobject.frames.Rule;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Machine;
import org.lanescope.codeobject.location.Space;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** Asks a code object's debug information all that a debugger would. Nothing may throw. */
public final class DwarfWalk implements Machine {
  private static final int MAX_TYPES = 200;
  private static final int MAX_FUNCTIONS = 32;

  private final CodeObject code;
  private final DebugInfo info;
  private final Set<Struct> seen = new HashSet<>();

  private DwarfWalk(CodeObject code) {
    this.code = code;
    info = code.debugInfo();
  }

  public static void over(CodeObject code) {
    DwarfWalk walk = new DwarfWalk(code);
    walk.info.files().forEach(walk.info::rows);
    walk.info.sharedCandidates().forEach(candidate -> walk.visit(candidate.variable().type()));
    for (Symbol function : code.functions().stream().limit(MAX_FUNCTIONS).toList()) {
      walk.info.scopesNamed(MangledNames.plainName(function.name()));
      walk.visit(function.address());
      walk.visit(function.address() + function.size() / 2);
    }
    walk.info.unavailableReason();
  }

  private void visit(long address) {
    info.rowAt(address);
    code.callFrames().rowAt(address).stream()
        .flatMap(row -> row.rules().values().stream())
        .filter(Rule.Computed.class::isInstance)
        .forEach(
            rule ->
                read(((Rule.Computed) rule).expression().evaluateFrom(frameAddress(), this), 8));
    for (FunctionScope scope : info.scopesAt(address)) {
      scope.name();
      info.nearestLine(scope, address);
      Visibility visible = info.visibleIn(scope, address);
      List.of("T", "shapes::Box<float, 2>::Element", "int").forEach(visible::type);
      Stream.of(
              visible.parameters().stream(),
              visible.locals().stream(),
              visible.variable("offset").stream())
          .flatMap(variables -> variables)
          .forEach(variable -> visit(variable, visible, address));
    }
  }

  private void visit(Variable variable, Visibility visible, long address) {
    visit(variable.type());
    read(
        variable.placementAt(address).expression().evaluate(this, visible.frameBase().orElse(null)),
        16);
  }

  private void visit(Type type) {
    type.name();
    type.size();
    switch (type.underlying()) {
      case Type.Pointer pointer -> visit(pointer.target());
      case Type.Array array -> visit(array.element());
      case Struct struct when seen.size() < MAX_TYPES && seen.add(struct) ->
          Stream.concat(struct.layout().bases().stream(), struct.layout().members().stream())
              .forEach(member -> visit(member.type()));
      default -> {}
    }
  }

  @Override
  public int waveSize() {
    return 64;
  }

  @Override
  public int lane() {
    return 3;
  }

  @Override
  public Bytes register(Register register, long offset, int length) {
    return Bytes.of(offset - register.index(), length);
  }

  @Override
  public Bytes memory(Space space, long address, int length) {
    return address % 3 == 0 ? Bytes.unknown(length, "unmapped") : Bytes.of(address, length);
  }

  @Override
  public long loadBias() {
    return 0x1000;
  }

  @Override
  public boolean stackCountsWave() {
    return true;
  }

  @Override
  public Location frameAddress() {
    return Space.PRIVATE_WAVE.at(0x400);
  }

  @Override
  public Location entryRegister(Register register) {
    return new Location.InRegister(register, 0);
  }
}
