package org.lanescope.workbench.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.core.dom.ast.ASTGenericVisitor;
import org.eclipse.cdt.core.dom.ast.IASTName;
import org.eclipse.cdt.core.dom.ast.IASTNode;
import org.eclipse.cdt.core.dom.ast.IASTProblem;
import org.eclipse.cdt.core.dom.ast.IASTTranslationUnit;
import org.eclipse.cdt.core.dom.ast.IProblemBinding;
import org.eclipse.cdt.core.dom.ast.cpp.SemanticQueries;
import org.eclipse.cdt.core.parser.FileContent;
import org.eclipse.cdt.core.parser.IncludeFileContentProvider;
import org.eclipse.cdt.core.parser.NullLogService;
import org.eclipse.cdt.core.parser.ScannerInfo;
import org.eclipse.core.runtime.CoreException;
import org.lanescope.editor.HipLanguage;

/** A parsed HIP file, and the faults that CDT and its code analysis would show in it. */
record Parsed(IASTTranslationUnit tree) {
  static Parsed of(FileContent content, String... includePaths) throws CoreException {
    return new Parsed(
        new HipLanguage()
            .getASTTranslationUnit(
                content,
                new ScannerInfo(Map.of(), includePaths),
                IncludeFileContentProvider.getSavedFilesProvider(),
                null,
                0,
                new NullLogService()));
  }

  static Parsed of(String text) throws CoreException {
    return of(FileContent.create("/typed.hip", text.toCharArray()));
  }

  List<Integer> linesWithSyntaxErrors() {
    return nodes(IASTProblem.class)
        .map(problem -> problem.getFileLocation().getStartingLineNumber())
        .toList();
  }

  /** The names that the code analysis reports, by its own rule. */
  List<String> unresolvedNames() {
    return nodes(IASTName.class)
        .filter(
            name ->
                name.resolveBinding() instanceof IProblemBinding problem
                    && !SemanticQueries.isUnknownBuiltin(problem, name))
        .map(IASTName::toString)
        .toList();
  }

  private <T extends IASTNode> Stream<T> nodes(Class<T> type) {
    List<IASTNode> all = new ArrayList<>();
    tree.accept(
        new ASTGenericVisitor(true) {
          @Override
          protected int genericVisit(IASTNode node) {
            all.add(node);
            return PROCESS_CONTINUE;
          }
        });
    return all.stream()
        .filter(type::isInstance)
        .filter(IASTNode::isPartOfTranslationUnitFile)
        .map(type::cast);
  }
}
