package org.lanescope.debugger.data;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.debugger.code.CodeModule;
import org.lanescope.debugger.unwind.CallFrame;

/** Makes the frames whose variables are read, and keeps what all waves share. */
public final class Frames {
  private final Map<Key, Scope> scopes = new HashMap<>();

  private record Key(@Nullable CodeModule module, @Nullable FunctionScope function, long address) {}

  /** The frame of a real call's function, or of a call that is inlined at its position. */
  public StackFrame of(CallFrame call, @Nullable FunctionScope function) {
    Scope scope =
        scopes.computeIfAbsent(
            new Key(call.module().orElse(null), function, call.position()),
            key -> new Scope(key.module(), key.function(), key.address()));
    return new StackFrame(call, scope);
  }
}
