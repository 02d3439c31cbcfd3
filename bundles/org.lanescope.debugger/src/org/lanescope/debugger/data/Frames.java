package org.lanescope.debugger.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.core.Dispatch;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Target;
import org.lanescope.debugger.code.CodeModule;
import org.lanescope.debugger.code.LoadedCode;
import org.lanescope.debugger.code.Place;
import org.lanescope.debugger.lds.SharedMemory;
import org.lanescope.debugger.unwind.CallFrame;
import org.lanescope.debugger.unwind.Unwinder;

/** Makes the frames whose variables are read, and keeps what all waves share. */
public final class Frames {
  private final Target target;
  private final LoadedCode code;
  private final Unwinder unwinder;
  private final Map<Key, Scope> scopes = new HashMap<>();
  private final Map<CodeModule, SharedMemory> sharedMemories = new HashMap<>();

  /** The dynamic LDS counts only where it is the length of an array in scope. */
  private record Key(
      @Nullable CodeModule module,
      @Nullable FunctionScope function,
      long address,
      int dynamicBytes) {}

  public Frames(Target target, LoadedCode code, Unwinder unwinder) {
    this.target = target;
    this.code = code;
    this.unwinder = unwinder;
  }

  /** The frame of one of the scopes at a real call's position. */
  public StackFrame of(CallFrame call, Place place, int index) {
    Place.Scope source = place.scopes().get(index);
    Key key = new Key(call.module().orElse(null), source.call(), call.position(), 0);
    Scope scope = scopes.computeIfAbsent(key, _ -> scopeFor(key, place, source));
    if (scope.hasExternArrays()) {
      int bytes = launchOf(call).map(SharedMemory.Launch::dynamicBytes).orElse(0);
      Key sized = new Key(key.module(), key.function(), key.address(), bytes);
      scope = scopes.computeIfAbsent(sized, _ -> scopeFor(sized, place, source));
    }
    return new StackFrame(call, scope, this);
  }

  public List<SharedVariable> sharedVariables(CallFrame call) {
    return call.module()
        .flatMap(module -> launchOf(call).map(sharedMemoryOf(module)::variablesOf))
        .orElse(List.of());
  }

  LoadedCode code() {
    return code;
  }

  SharedMemory sharedMemoryOf(CodeModule module) {
    return sharedMemories.computeIfAbsent(module, SharedMemory::new);
  }

  /** The kernel that the frame's wave runs, by its dispatch, or else by its pc. */
  Optional<SharedMemory.Launch> launchOf(CallFrame call) {
    CodeModule module = call.module().orElse(null);
    if (module == null) {
      return Optional.empty();
    }
    Optional<Dispatch> dispatch =
        target
            .dispatchOf(call.wave())
            .flatMap(
                id ->
                    target.dispatches().stream().filter(each -> each.id().equals(id)).findFirst());
    int bytes = dispatch.map(Dispatch::ldsBytes).orElse(0);
    return dispatch
        .flatMap(known -> module.kernelAt(known.kernelEntry()))
        .or(() -> module.kernelAt(call.position()))
        .map(
            kernel ->
                new SharedMemory.Launch(kernel, Math.max(0, bytes - kernel.groupSegmentSize())));
  }

  private Scope scopeFor(Key key, Place place, Place.Scope source) {
    CodeModule module = key.module();
    FunctionScope function = key.function();
    SourceLine line = code.locate(source, key.address(), key.address()).line();
    List<Variable> externArrays = List.of();
    Function<String, Optional<Variable>> orphans = _ -> Optional.empty();
    if (module != null && function != null && line != null) {
      SharedMemory shared = sharedMemoryOf(module);
      long address = module.inFile(key.address());
      if (function.isInlined()) {
        orphans = name -> shared.orphan(name, function, line);
      }
      if (shared.hasExternArrays(line, address)) {
        externArrays = shared.externArrays(function, line, address, key.dynamicBytes());
      }
    }
    Doubts doubts = new Doubts(unwinder, key.address(), place, module);
    return new Scope(module, function, key.address(), externArrays, orphans, doubts);
  }
}
