package org.lanescope.workbench.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.cdt.core.CCorePlugin;
import org.eclipse.cdt.core.dom.ast.gnu.cpp.GPPLanguage;
import org.eclipse.cdt.core.index.IIndex;
import org.eclipse.cdt.core.index.IIndexManager;
import org.eclipse.cdt.core.language.settings.providers.ILanguageSettingsProvidersKeeper;
import org.eclipse.cdt.core.language.settings.providers.LanguageSettingsBaseProvider;
import org.eclipse.cdt.core.model.CoreModel;
import org.eclipse.cdt.core.model.ICElement;
import org.eclipse.cdt.core.model.ITranslationUnit;
import org.eclipse.cdt.core.model.LanguageManager;
import org.eclipse.cdt.core.settings.model.ICProjectDescription;
import org.eclipse.cdt.core.settings.model.util.CDataUtil;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.ui.CDTUITools;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IVerticalRulerExtension;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.editor.HipLanguage;
import org.lanescope.testkit.Checkout;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** A HIP file in CDT's editor. */
@ExtendWith(CleanWorkbench.class)
class HipEditorTest {
  private static final Path DIALECT = Checkout.fixture("editor/dialect.hip");
  private static final String C_EDITOR = "org.eclipse.cdt.ui.editor.CEditor";
  private static final String PARSER_PROBLEM = "org.eclipse.cdt.ui.indexmarker";

  private IProject project;
  private IFile file;

  @BeforeEach
  void copyFixture() throws Exception {
    project = Projects.cpp("édition hip");
    file = Projects.copy(DIALECT, project, "dialect.hip");
  }

  @AfterEach
  void removeProject() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void onlyARealErrorIsUnderlined() {
    assertOnlyATypedErrorShows(open(file));
  }

  @Test
  void aFileOutsideTheWorkspaceOpensTheSameWay() throws CoreException {
    var store = EFS.getLocalFileSystem().getStore(DIALECT.toUri());
    var editor = (ITextEditor) Ui.call(() -> IDE.openEditorOnFileStore(Ui.page(), store));
    assertThat(editor.getSite().getId()).isEqualTo(C_EDITOR);
    var unit = (ITranslationUnit) CDTUITools.getEditorInputCElement(editor.getEditorInput());
    assertThat(unit.getLanguage().getName()).isEqualTo("HIP");
    assertThat(unit.getChildren()).extracting(ICElement::getElementName).contains("bounded");
  }

  @Test
  void aHeaderIsReadAsHipWhenAHipFileIncludesIt() throws CoreException {
    IFile header =
        Projects.write(
            project,
            "launch.hip.h",
            "__global__ void k() {}\ninline void start() { k<<<1, 1>>>(); }\n");
    Projects.write(project, "user.hip", "#include \"launch.hip.h\"\n");
    reindex();
    assertOnlyATypedErrorShows(open(header));
  }

  @Test
  void theProjectsCppIncludePathsApply() throws CoreException {
    project.getFolder("headers").create(true, true, null);
    Projects.write(project, "headers/mine.h", "#define KERNEL __global__ void\n");
    IFile user = Projects.write(project, "user.hip", "#include <mine.h>\nKERNEL k() {}\n");
    var path = CDataUtil.createCIncludePathEntry(project.getLocation() + "/headers", 0);
    var provider =
        new LanguageSettingsBaseProvider("cpp", "C++ only", List.of(GPPLanguage.ID), List.of(path));
    ICProjectDescription settings = CoreModel.getDefault().getProjectDescription(project);
    ((ILanguageSettingsProvidersKeeper) settings.getActiveConfiguration())
        .setLanguageSettingProviders(List.of(provider));
    CoreModel.getDefault().setProjectDescription(project, settings);
    assertOnlyATypedErrorShows(open(user));
  }

  @Test
  void aCppFileCanBeMappedToHip() throws Exception {
    LanguageManager languages = LanguageManager.getInstance();
    languages
        .getLanguageConfiguration(project)
        .addContentTypeMapping(null, CCorePlugin.CONTENT_TYPE_CXXSOURCE, HipLanguage.ID);
    assertOnlyATypedErrorShows(open(Projects.copy(DIALECT, project, "dialect.hip.cpp")));
  }

  @Test
  void everyNameResolvesWithHeadersFromTheIndex() throws Exception {
    IIndex index = reindex();
    index.acquireReadLock();
    try {
      var unit = (ITranslationUnit) CoreModel.getDefault().create(file);
      var parsed = new Parsed(unit.getAST(index, ITranslationUnit.AST_SKIP_INDEXED_HEADERS));
      assertThat(parsed.unresolvedNames()).isEmpty();
    } finally {
      index.releaseReadLock();
    }
  }

  @Test
  void theOutlineListsKernelsAndFunctions() throws CoreException {
    var unit = (ITranslationUnit) CoreModel.getDefault().create(file);
    assertThat(unit.getChildren())
        .extracting(ICElement::getElementName)
        .contains("weights", "twice", "bounded", "empty", "fill", "inner", "main");
  }

  @Test
  void qualifiersLookLikeKeywords() throws Exception {
    ITextEditor editor = open(file);
    String source = Files.readString(DIALECT);
    Ui.run(
        () -> {
          var text = (StyledText) editor.getAdapter(Control.class);
          StyleRange keyword = text.getStyleRangeAtOffset(source.indexOf("namespace inner"));
          StyleRange qualifier = text.getStyleRangeAtOffset(source.indexOf("__global__"));
          assertThat(qualifier.foreground).isNotNull().isEqualTo(keyword.foreground);
        });
  }

  @Test
  void aDoubleClickOnTheRulerSetsOneOfCdtsBreakpoints() throws CoreException {
    ITextEditor editor = open(file);
    Ui.run(
        () -> {
          var text = (StyledText) editor.getAdapter(Control.class);
          var ruler = editor.getAdapter(IVerticalRulerInfo.class);
          text.setTopIndex(0);
          ((IVerticalRulerExtension) ruler)
              .setLocationOfLastMouseButtonActivity(1, text.getLinePixel(6) + 1);
          var action = editor.getAction(ITextEditorActionConstants.RULER_DOUBLE_CLICK);
          action.runWithEvent(new Event());
        });
    IBreakpoint[] breakpoints =
        Ui.waitFor(
            "a breakpoint",
            () -> DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(),
            found -> found.length > 0);
    assertThat(breakpoints).singleElement().isInstanceOf(ICLineBreakpoint.class);
    assertThat(((ICLineBreakpoint) breakpoints[0]).getLineNumber()).isEqualTo(7);
    assertThat(breakpoints[0].getMarker().getResource()).isEqualTo(file);
  }

  private IIndex reindex() throws CoreException {
    IIndexManager indexer = CCorePlugin.getIndexManager();
    indexer.reindex(CoreModel.getDefault().create(project));
    assertThat(indexer.joinIndexer(90_000, new NullProgressMonitor())).isTrue();
    return indexer.getIndex(CoreModel.getDefault().create(project));
  }

  private static ITextEditor open(IFile source) {
    var editor = (ITextEditor) Ui.call(() -> IDE.openEditor(Ui.page(), source));
    assertThat(editor.getSite().getId()).isEqualTo(C_EDITOR);
    return editor;
  }

  /** Seeing the typed error proves that the whole file was checked. */
  private static void assertOnlyATypedErrorShows(ITextEditor editor) {
    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    int lastLine = document.getNumberOfLines();
    Ui.run(() -> document.replace(document.getLength(), 0, "int broken = ;"));
    assertThat(
            Ui.waitFor("the error", () -> problemLines(editor), lines -> lines.contains(lastLine)))
        .containsOnly(lastLine);
  }

  private static List<Integer> problemLines(ITextEditor editor) throws BadLocationException {
    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    IAnnotationModel model =
        editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
    List<Integer> lines = new ArrayList<>();
    for (Annotation annotation : (Iterable<Annotation>) model::getAnnotationIterator) {
      if (annotation.getType().equals(PARSER_PROBLEM)) {
        lines.add(document.getLineOfOffset(model.getPosition(annotation).offset) + 1);
      }
    }
    return lines;
  }
}
