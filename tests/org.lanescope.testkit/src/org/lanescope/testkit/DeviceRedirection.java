package org.lanescope.testkit;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.List;

/**
 * Sends this JVM's uses of {@code /dev/kfd} to a rig, though it is too late to preload anything.
 */
final class DeviceRedirection {
  private static SymbolLookup library;
  private static String chosen = "";

  private DeviceRedirection() {}

  static synchronized void choose(Path built, String folder) {
    if (library == null) {
      library = SymbolLookup.libraryLookup(built.resolve("lib/libkfd.so"), Arena.global());
      Path jdk = Path.of(System.getProperty("java.home"), "lib");
      for (Path user :
          List.of(Rocm.dbgapi(), jdk.resolve("libnio.so"), jdk.resolve("libjava.so"))) {
        Object done =
            call("rig_redirect", FunctionDescriptor.of(JAVA_INT, ADDRESS), user.toString());
        if (done.equals(0)) {
          throw new IllegalStateException("Cannot redirect the imports of " + user);
        }
      }
    }
    select(folder);
  }

  static synchronized void forget(String folder) {
    if (chosen.equals(folder)) {
      select("");
    }
  }

  private static void select(String folder) {
    call("rig_choose", FunctionDescriptor.ofVoid(ADDRESS), folder);
    chosen = folder;
  }

  private static Object call(String function, FunctionDescriptor type, String argument) {
    try (Arena arena = Arena.ofConfined()) {
      return Linker.nativeLinker()
          .downcallHandle(library.findOrThrow(function), type)
          .invoke(arena.allocateFrom(argument));
    } catch (Throwable e) {
      throw new IllegalStateException("Cannot call " + function, e);
    }
  }
}
