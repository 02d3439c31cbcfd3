package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;

/**
 * Calls C functions whose arguments are all integers, pointers or one-word structures. The 64-bit
 * Linux calling conventions pass those alike and ignore extra ones, so one handle serves all, which
 * spares the engine's start the making of dozens.
 */
final class Native {
  private static final Linker LINKER = Linker.nativeLinker();
  private static final int MAX_ARGUMENTS = 7;
  private static final MethodHandle INVOKER =
      LINKER.downcallHandle(
          FunctionDescriptor.of(
              JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
              JAVA_LONG));

  static final MemorySegment MALLOC = libc("malloc");
  static final MemorySegment FREE = libc("free");

  private Native() {}

  static MemorySegment libc(String name) {
    return LINKER.defaultLookup().findOrThrow(name);
  }

  static long call(MemorySegment function, long... arguments) {
    long[] all = Arrays.copyOf(arguments, MAX_ARGUMENTS);
    try {
      return (long)
          INVOKER.invokeExact(function, all[0], all[1], all[2], all[3], all[4], all[5], all[6]);
    } catch (Throwable e) {
      throw new IllegalStateException("A native call failed", e);
    }
  }

  /** A C function that calls a static method, whose parameters and result are int or long. */
  static MemorySegment upcall(MethodHandles.Lookup lookup, String name, Class<?>... parameters) {
    MemoryLayout[] layouts =
        Arrays.stream(parameters)
            .map(type -> type == int.class ? JAVA_INT : JAVA_LONG)
            .toArray(MemoryLayout[]::new);
    try {
      MethodHandle method =
          lookup.findStatic(
              lookup.lookupClass(), name, MethodType.methodType(int.class, parameters));
      return LINKER.upcallStub(method, FunctionDescriptor.of(JAVA_INT, layouts), Arena.global());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("There is no callback " + name, e);
    }
  }

  static MemorySegment at(long address, long size) {
    return MemorySegment.ofAddress(address).reinterpret(size);
  }

  static String string(long address) {
    return at(address, Integer.MAX_VALUE).getString(0);
  }

  /** Copies and frees a string that the library allocated for its client. */
  static String takeString(long address) {
    String text = string(address);
    call(FREE, address);
    return text;
  }

  static byte[] takeBytes(long address, long count) {
    byte[] bytes = at(address, count).toArray(JAVA_BYTE);
    call(FREE, address);
    return bytes;
  }

  /** Copies and frees a list of handles, and sorts it into the order of their making. */
  static long[] takeHandles(long address, long count) {
    long[] handles = at(address, count * Long.BYTES).toArray(JAVA_LONG);
    call(FREE, address);
    Arrays.sort(handles);
    return handles;
  }
}
