package org.lanescope.dbgapi.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.RocmFolders;
import org.lanescope.testkit.Rocm;

/** Finding, loading and owning the library. */
class LibraryTest {
  @TempDir Path folder;

  private static Path claimingMinor(int minor) throws IOException {
    return Rocm.compileFixture("impostor", "-shared", "-DMINOR=" + minor);
  }

  private String install(String file) throws IOException {
    Path path = folder.resolve(file);
    Files.createDirectories(path.getParent());
    return Files.createFile(path).toString();
  }

  private String find(Map<String, String> environment) {
    return new LibraryLocator(environment, new RocmFolders(folder)).find(null);
  }

  @Test
  void eachPlaceWinsOverTheLaterOnes() throws IOException {
    install("rocm-6.9.0/lib/librocm-dbgapi.so.0");
    String newest = install("rocm-6.10.1/lib/libamd-dbgapi.so");
    assertThat(find(Map.of())).isEqualTo(newest);
    String plain = install("rocm/lib64/librocm-dbgapi.so");
    assertThat(find(Map.of("ROCM_PATH", folder + "/absent"))).isEqualTo(plain);
    String mine = install("mon rocm é/lib/librocm-dbgapi.so.0");
    assertThat(find(Map.of("ROCM_PATH", folder + "/mon rocm é"))).isEqualTo(mine);
    Map<String, String> both =
        Map.of("ROCM_PATH", folder + "/mon rocm é", "LANESCOPE_DBGAPI", folder + "/rocm-6.10.1");
    assertThat(find(both)).isEqualTo(newest);
    assertThat(new LibraryLocator(both, new RocmFolders(folder)).find(Path.of(plain)))
        .isEqualTo(plain);
  }

  @Test
  void aWrongSettingIsNeverPassedOver() throws IOException {
    install("rocm/lib/librocm-dbgapi.so");
    assertThatThrownBy(() -> find(Map.of("LANESCOPE_DBGAPI", folder + "/typo")))
        .hasMessageContainingAll("no ROCdbgapi at", "typo");
  }

  @Test
  void whatIsNotTheLibraryIsRefused() throws IOException {
    Path text = Files.writeString(folder.resolve("librocm-dbgapi.so"), "text");
    Path other = Rocm.dbgapi().resolveSibling("libz.so.1");
    assertThatThrownBy(() -> Library.open(text))
        .hasMessageContainingAll("Cannot load ROCdbgapi", text.toString());
    assertThatThrownBy(() -> Library.open(other)).hasMessageContaining("is not ROCdbgapi");
  }

  @ParameterizedTest
  @CsvSource({"71,Install a later ROCm", "83,Update Lanescope"})
  void anUnknownVersionIsRefusedByName(int minor, String cure) throws IOException {
    Path library = claimingMinor(minor);
    assertThatThrownBy(() -> Library.open(library))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContainingAll("ROCdbgapi 0." + minor + ".1", cure);
  }

  @ParameterizedTest
  @CsvSource({"76,6", "82,7"})
  void theOldestAndTheNewestVersionOpen(int minor, int coreStateQuery) throws IOException {
    try (Library library = Library.open(claimingMinor(minor))) {
      assertThat(library.version()).isEqualTo(new ApiVersion(0, minor, 1));
      assertThat(Query.PROCESS_INFO_CORE_STATE.number(library.version())).isEqualTo(coreStateQuery);
    }
  }

  @Test
  void itBelongsToOneThreadUntilItIsClosed() {
    Supplier<ApiVersion> use =
        () -> {
          try (Library library = Library.open(Rocm.dbgapi())) {
            return library.version();
          }
        };
    try (Library library = Library.open(Rocm.dbgapi())) {
      assertThat(use.get()).isEqualTo(library.version());
      assertThatThrownBy(CompletableFuture.supplyAsync(use)::join)
          .hasMessageContaining("belongs to the thread");
    }
    assertThat(CompletableFuture.supplyAsync(use).join()).isEqualTo(new ApiVersion(0, 77, 2));
  }
}
