package org.lanescope.editor;

import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.core.dom.ast.gnu.cpp.GPPLanguage;
import org.eclipse.cdt.core.dom.parser.IScannerExtensionConfiguration;
import org.eclipse.cdt.core.model.ICLanguageKeywords;
import org.eclipse.cdt.core.parser.FileContent;
import org.eclipse.cdt.core.parser.IParserLogService;
import org.eclipse.cdt.core.parser.IScanner;
import org.eclipse.cdt.core.parser.IScannerInfo;
import org.eclipse.cdt.core.parser.IncludeFileContentProvider;
import org.eclipse.cdt.core.parser.ScannerInfo;

/** GNU C++ with HIP's qualifiers, its built-in declarations and its kernel launches. */
public final class HipLanguage extends GPPLanguage {
  public static final String ID = "org.lanescope.editor.hip";

  /** HIP's compiler has all of GCC's keywords, such as __int128; CDT's default has few. */
  private static final IScannerInfo RECENT_GCC =
      new ScannerInfo(Map.of("__GNUC__", "14", "__GNUC_MINOR__", "0"));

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
  protected IScannerExtensionConfiguration getScannerExtensionConfiguration(IScannerInfo info) {
    return super.getScannerExtensionConfiguration(RECENT_GCC);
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
