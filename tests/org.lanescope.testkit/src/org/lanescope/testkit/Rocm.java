package org.lanescope.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** AMD's real ROCdbgapi, as {@code releng/dbgapi} prepares it. Tests fail without it. */
public final class Rocm {
  private static Path library;

  private Rocm() {}

  /** The shared library, which loads with no environment variables. */
  public static synchronized Path dbgapi() {
    if (library == null) {
      library = Path.of(Command.output(Checkout.root().resolve("releng/dbgapi")).strip());
    }
    return library;
  }

  /** Debian's rocRAND, as {@code releng/rocrand} unpacks it. */
  public static Path rocrand() {
    return Path.of(Command.output(Checkout.root().resolve("releng/rocrand")).strip());
  }

  /** The library's C header. */
  public static Path dbgapiHeader() {
    return dbgapi().getParent().resolveSibling("include/amd-dbgapi/amd-dbgapi.h");
  }

  /** Compiles C against the header and the library; {@code -shared} makes a library of it. */
  public static Path compile(String name, String source, String... flags) {
    List<String> command =
        new ArrayList<>(List.of("gcc", "-O2", "-fPIC", "-I" + dbgapiHeader().getParent()));
    command.addAll(List.of(flags));
    command.addAll(
        List.of(
            "-xc",
            "-",
            "-xnone",
            "-Wl,--no-as-needed",
            dbgapi().toString(),
            "-Wl,-rpath," + dbgapi().getParent()));
    return BuildCache.get(
        name,
        List.of(source, command.toString()),
        output ->
            Command.output(
                Stream.concat(command.stream(), Stream.of("-o", output.toString())).toList(),
                source));
  }

  /** As {@link #compile}, for a file under {@code tests/fixtures/dbgapi}. */
  public static Path compileFixture(String name, String... flags) throws IOException {
    return compile(name, Files.readString(Checkout.fixture("dbgapi/" + name + ".c")), flags);
  }
}
