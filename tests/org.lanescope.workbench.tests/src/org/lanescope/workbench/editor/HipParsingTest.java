package org.lanescope.workbench.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.cdt.core.dom.ast.IASTCompletionNode;
import org.eclipse.cdt.core.dom.ast.IASTName;
import org.eclipse.cdt.core.dom.ast.IFunction;
import org.eclipse.cdt.core.dom.ast.IVariable;
import org.eclipse.cdt.core.parser.FileContent;
import org.eclipse.cdt.core.parser.IncludeFileContentProvider;
import org.eclipse.cdt.core.parser.NullLogService;
import org.eclipse.cdt.core.parser.ScannerInfo;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.editor.HipLanguage;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** What clang accepts has no fault in CDT's tree, and what it rejects still has one. */
class HipParsingTest {
  /** These use concepts, fold expressions or {@code using enum}, which CDT 9.9 cannot parse. */
  private static final List<String> BEYOND_CDT =
      List.of("values/particles.hip", "names/nested.hip", "dwarf/launcher.hip");

  private static final Path DIALECT = Checkout.fixture("editor/dialect.hip");
  private static final String[] SYSTEM = {"/usr/include/x86_64-linux-gnu", "/usr/include"};
  private static final String KERNEL = "__global__ void k(int* p) {}\n";

  @Test
  void clangAcceptsTheDialectFixture() {
    assertThat(Hip.of(DIALECT).executable()).isExecutable();
  }

  @Test
  void everyNameResolvesWithNoHeadersAtAll(@TempDir Path empty) throws CoreException {
    assertFaultless(parse(DIALECT, empty.toString()));
  }

  @Test
  void everyNameResolvesWithNoIncludePath() throws CoreException {
    assertFaultless(parse(DIALECT));
  }

  @Test
  void everyNameResolvesWithHipsOwnHeaders() throws CoreException {
    assumeTrue(Files.exists(Path.of("/usr/include/hip")), "HIP's headers are not in /usr/include");
    assertFaultless(parse(DIALECT, SYSTEM));

    String rareCall = "#include <hip/hip_runtime.h>\nint s = hipDeviceEnablePeerAccess(1, 0);";
    assertFaultless(Parsed.of(FileContent.create("/rare.hip", rareCall.toCharArray()), SYSTEM));
  }

  @Test
  void everyNameOfTheExampleResolvesWithNoHeadersAtAll(@TempDir Path empty) throws CoreException {
    Path example = Checkout.root().resolve("bundles/org.lanescope.examples/example/pairs.hip");
    assertFaultless(parse(example, empty.toString()));
  }

  @TestFactory
  Stream<DynamicTest> ourFixturesHaveNoSyntaxError() throws IOException {
    return syntaxChecks(Checkout.root().resolve("tests/fixtures"));
  }

  @TestFactory
  Stream<DynamicTest> theSharedProgramsHaveNoSyntaxError() throws IOException {
    return syntaxChecks(Checkout.shared("programs"));
  }

  @TestFactory
  Stream<DynamicTest> realErrorsShowOnTheirLine() {
    return Stream.of(
            "k<<<1, 1>>(p);",
            "k<<1, 1>>>(p);",
            "k<<<1, 1>>>;",
            "k<<<1 2>>>(p);",
            "k<<<1, +>>>(p);",
            "k<<<1, 1>>>(p p);",
            "k<<<1, 1>>>(p;",
            "k<<<1, 1>>>(p) return;",
            "__shared__ int tile[;")
        .map(
            statement ->
                dynamicTest(
                    statement,
                    () ->
                        assertThat(
                                Parsed.of(KERNEL + "void f(int* p) {\n" + statement + "\n}")
                                    .linesWithSyntaxErrors())
                            .contains(3)));
  }

  @Test
  void aFileThatEndsInsideALaunchIsAnError() throws CoreException {
    assertThat(Parsed.of(KERNEL + "void f() { k<<<1, ").linesWithSyntaxErrors()).contains(2);
  }

  @Test
  void misspeltNamesInALaunchAreUnresolved() throws CoreException {
    assertThat(Parsed.of(KERNEL + "void f() { k<<<grod, 1>>>(dta); }").unresolvedNames())
        .contains("grod", "dta");
  }

  @Test
  void theNamesOfALaunchCanBeSelected() throws CoreException, IOException {
    String text = Files.readString(DIALECT);
    int launch = text.lastIndexOf('\n', text.indexOf("// @launch"));
    Parsed parsed = parse(DIALECT);
    for (String word : List.of("bounded", "groups", "stream", "data")) {
      IASTName name =
          parsed.tree().getNodeSelector(null).findName(text.indexOf(word, launch), word.length());
      assertThat(name).as(word).isNotNull();
      assertThat(name.resolveBinding()).isInstanceOfAny(IFunction.class, IVariable.class);
    }
  }

  @Test
  void contentAssistWorksInBothPartsOfALaunch() throws CoreException {
    for (String start : List.of("k<<<1, gro", "k<<<1, 1>>>(gro", "k<<<1, 1>>>(0); gro")) {
      String text = KERNEL + "void f(int groups) { " + start;
      IASTCompletionNode completion =
          new HipLanguage()
              .getCompletionNode(
                  FileContent.create("/typed.hip", text.toCharArray()),
                  new ScannerInfo(),
                  IncludeFileContentProvider.getEmptyFilesProvider(),
                  null,
                  new NullLogService(),
                  text.length());
      assertThat(completion.getNames())
          .as(start)
          .filteredOn(name -> name.getTranslationUnit() != null)
          .anySatisfy(
              name ->
                  assertThat(name.getCompletionContext().findBindings(name, true))
                      .anyMatch(binding -> binding.getName().equals("groups")));
    }
  }

  private static Stream<DynamicTest> syntaxChecks(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      List<Path> sources =
          files
              .filter(file -> file.toString().endsWith(".hip"))
              .filter(file -> BEYOND_CDT.stream().noneMatch(file::endsWith))
              .toList();
      assertThat(sources).isNotEmpty();
      return sources.stream()
          .map(
              source ->
                  dynamicTest(
                      folder.relativize(source).toString(),
                      () ->
                          assertThat(parse(source).linesWithSyntaxErrors())
                              .as("%s", source)
                              .isEmpty()));
    }
  }

  private static Parsed parse(Path source, String... includePaths) throws CoreException {
    return Parsed.of(FileContent.createForExternalFileLocation(source.toString()), includePaths);
  }

  private static void assertFaultless(Parsed parsed) {
    assertThat(parsed.linesWithSyntaxErrors()).isEmpty();
    assertThat(parsed.unresolvedNames()).isEmpty();
  }
}
