package org.lanescope.codeobject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Finding code objects in each kind of container, checked against clang-offload-bundler. */
class CodeObjectFileTest {
  private static final Hip BOTH = Shapes.source().arch("gfx90a:xnack-", "gfx1030");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"V19, --no-offload-compress", "V19, --offload-compress", "V22, --offload-compress"})
  void extractsWhatTheBundlerExtracts(Llvm llvm, String compression) throws IOException {
    Path bundle = BOTH.with(llvm).flags(compression).bundle();
    CodeObjectFile file = CodeObjectFile.open(bundle);

    assertThat(file.kind()).isEqualTo(CodeObjectFile.Kind.BUNDLE);
    List<OffloadBundle.Entry> entries = file.bundles().getFirst().entries();
    assertThat(entries)
        .extracting(OffloadBundle.Entry::targetId)
        .containsExactlyInAnyOrder("gfx90a:xnack-", "gfx1030");
    for (OffloadBundle.Entry entry : entries) {
      Path extracted = folder.resolve(entry.architecture().name());
      llvm.run(
          "clang-offload-bundler",
          "--unbundle",
          "--type=o",
          "--input=" + bundle,
          "--output=" + extracted,
          "--targets=hipv4-amdgcn-amd-amdhsa--" + entry.targetId());
      assertThat(bytes(entry.load())).isEqualTo(Files.readAllBytes(extracted));
    }
  }

  /** No installed compiler writes version 1 or zlib, so these are packed here. */
  @ParameterizedTest
  @CsvSource({"1, 0", "1, 1", "2, 0", "3, 0"})
  void readsSeveralCompressedBundlesInARow(int version, int method) throws IOException {
    Path plain = BOTH.bundle();
    byte[] packed = compress(Files.readAllBytes(plain), version, method);
    byte[] twice =
        ByteBuffer.allocate(2 * packed.length + 100)
            .put(packed)
            .put(new byte[100])
            .put(packed)
            .array();

    byte[] expected = bytes(CodeObjectFile.open(plain).load(Architecture.GFX90A).getFirst());
    assertThat(CodeObjectFile.of("twice", MemorySegment.ofArray(twice)).load(Architecture.GFX90A))
        .map(CodeObjectFileTest::bytes)
        .containsExactly(expected, expected);
  }

  @Test
  void listsTargetsWithoutUnpackingTheCode() throws IOException {
    byte[] plain = Files.readAllBytes(BOTH.bundle());
    byte[] packed = compress(plain, 2, 0);
    Arrays.fill(packed, packed.length - 200, packed.length, (byte) 0xff);

    CodeObjectFile file = CodeObjectFile.of("tail", MemorySegment.ofArray(packed));
    assertThat(file.architectures()).containsExactly(Architecture.GFX1030, Architecture.GFX90A);
    assertThatThrownBy(() -> file.load(Architecture.GFX90A))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContaining("tail");
  }

  @Test
  void anExecutableHasABundleForEachTranslationUnit() {
    Path executable =
        Hip.fixture("runtime/scenarios.hip", "runtime/triple.hip")
            .arch("gfx90a", "gfx1030")
            .executable();
    CodeObjectFile file = CodeObjectFile.open(executable);

    assertThat(file.kind()).isEqualTo(CodeObjectFile.Kind.HOST);
    assertThat(file.load(Architecture.GFX1030))
        .map(code -> code.kernel("_Z6triplePi").isPresent())
        .containsExactly(false, true);
  }

  @Test
  void aBareCodeObjectHoldsItself() {
    CodeObjectFile file = CodeObjectFile.open(Shapes.source().codeObject());
    assertThat(file.kind()).isEqualTo(CodeObjectFile.Kind.CODE_OBJECT);
    assertThat(file.architectures()).containsExactly(Architecture.GFX90A);
  }

  @Test
  void aProgramWithoutGpuCodeHoldsNothing() {
    assertThat(CodeObjectFile.open(Path.of("/bin/sh")).architectures()).isEmpty();
  }

  @Test
  void otherFilesAreRefusedWithTheCause() throws IOException {
    Path empty = Files.createFile(folder.resolve("nothing"));
    assertThatThrownBy(() -> CodeObjectFile.open(empty)).hasMessageContaining(empty + " is empty");
    assertThatThrownBy(() -> CodeObjectFile.open(folder))
        .hasMessageContaining("not a regular file");
    assertThatThrownBy(() -> CodeObjectFile.open(folder.resolve("absent")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> CodeObjectFile.open(Checkout.fixture("codeobject/shapes.hip")))
        .hasMessageContaining("neither an ELF file nor an offload bundle");
  }

  @Test
  void refusesToUnpackPastTheLimit() throws IOException {
    ByteBuffer plain =
        ByteBuffer.wrap(Files.readAllBytes(BOTH.bundle())).order(ByteOrder.LITTLE_ENDIAN);
    int secondEntry = 56 + (int) plain.getLong(48);
    plain.putLong(secondEntry + Long.BYTES, 3L << 30);
    ByteBuffer packed =
        ByteBuffer.wrap(compress(plain.array(), 3, 1))
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(16, 4L << 30);

    CodeObjectFile file = CodeObjectFile.of("bomb", MemorySegment.ofArray(packed.array()));
    assertThatThrownBy(() -> file.load(Architecture.GFX1030))
        .hasMessageContainingAll("bomb", "limit of 1 GiB");
  }

  private static byte[] bytes(CodeObject code) {
    return code.image().toArray(ValueLayout.JAVA_BYTE);
  }

  private static byte[] compress(byte[] plain, int version, int method) throws IOException {
    byte[] stream = method == 0 ? deflate(plain) : Zstd.compress(plain);
    int total = stream.length + List.of(20, 24, 32).get(version - 1);
    ByteBuffer out = ByteBuffer.allocate(total).order(ByteOrder.LITTLE_ENDIAN);
    out.put("CCOB".getBytes(StandardCharsets.US_ASCII))
        .putShort((short) version)
        .putShort((short) method);
    switch (version) {
      case 1 -> out.putInt(plain.length);
      case 2 -> out.putInt(total).putInt(plain.length);
      default -> out.putLong(total).putLong(plain.length);
    }
    return out.putLong(0).put(stream).array();
  }

  private static byte[] deflate(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }
}
