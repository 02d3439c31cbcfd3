package org.lanescope.editor;

import java.util.stream.Stream;
import org.eclipse.cdt.core.dom.ast.gnu.cpp.GPPLanguage;
import org.eclipse.cdt.core.model.ICLanguageKeywords;
import org.eclipse.cdt.core.parser.FileContent;
import org.eclipse.cdt.core.parser.IParserLogService;
import org.eclipse.cdt.core.parser.IScanner;
import org.eclipse.cdt.core.parser.IScannerInfo;
import org.eclipse.cdt.core.parser.IncludeFileContentProvider;

/** GNU C++ with HIP's qualifiers, its built-in declarations and its kernel launches. */
public final class HipLanguage extends GPPLanguage {
  public static final String ID = "org.lanescope.editor.hip";

  @Override
  public String getId() {
    return ID;
  }

  @Override
  public String[] getKeywords() {
    return Stream.concat(Stream.of(super.getKeywords()), HipScannerInfo.qualifiers())
        .toArray(String[]::new);
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return type == ICLanguageKeywords.class ? type.cast(this) : super.getAdapter(type);
  }

  @Override
  protected IScanner createScanner(
      FileContent content,
      IScannerInfo info,
      IncludeFileContentProvider includes,
      IParserLogService log) {
    IScannerInfo hipInfo = HipScannerInfo.of(content.getFileLocation(), info);
    return new HipScanner(super.createScanner(content, hipInfo, includes, log));
  }
}
