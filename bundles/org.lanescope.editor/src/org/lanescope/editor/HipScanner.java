package org.lanescope.editor;

import java.util.Map;
import org.eclipse.cdt.core.dom.ast.IMacroBinding;
import org.eclipse.cdt.core.parser.EndOfFileException;
import org.eclipse.cdt.core.parser.IScanner;
import org.eclipse.cdt.core.parser.IToken;
import org.eclipse.cdt.core.parser.IncludeExportPatterns;
import org.eclipse.cdt.core.parser.OffsetLimitReachedException;
import org.eclipse.cdt.internal.core.parser.scanner.ILocationResolver;

/** CDT's preprocessor, with its tokens passed through a {@link LaunchRewriter}. */
final class HipScanner implements IScanner {
  private final IScanner preprocessor;
  private final LaunchRewriter tokens;

  HipScanner(IScanner preprocessor) {
    this.preprocessor = preprocessor;
    this.tokens = new LaunchRewriter(preprocessor);
  }

  @Override
  public IToken nextToken() throws EndOfFileException {
    return tokens.next();
  }

  @Override
  public Map<String, IMacroBinding> getMacroDefinitions() {
    return preprocessor.getMacroDefinitions();
  }

  @Override
  public boolean isOnTopContext() {
    return preprocessor.isOnTopContext();
  }

  @Override
  public void cancel() {
    preprocessor.cancel();
  }

  @Override
  public ILocationResolver getLocationResolver() {
    return preprocessor.getLocationResolver();
  }

  @Override
  public void setContentAssistMode(int offset) {
    preprocessor.setContentAssistMode(offset);
  }

  @Override
  public void setSplitShiftROperator(boolean split) {
    preprocessor.setSplitShiftROperator(split);
  }

  @Override
  public void setComputeImageLocations(boolean compute) {
    preprocessor.setComputeImageLocations(compute);
  }

  @Override
  public void setTrackIncludeExport(IncludeExportPatterns patterns) {
    preprocessor.setTrackIncludeExport(patterns);
  }

  @Override
  public void setProcessInactiveCode(boolean process) {
    preprocessor.setProcessInactiveCode(process);
  }

  @Override
  public void skipInactiveCode() throws OffsetLimitReachedException {
    preprocessor.skipInactiveCode();
  }

  @Override
  public int getCodeBranchNesting() {
    return preprocessor.getCodeBranchNesting();
  }

  @Override
  public char[] getAdditionalNumericLiteralSuffixes() {
    return preprocessor.getAdditionalNumericLiteralSuffixes();
  }
}
