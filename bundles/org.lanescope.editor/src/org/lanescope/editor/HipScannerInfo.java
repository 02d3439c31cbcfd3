package org.lanescope.editor;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.core.CCorePlugin;
import org.eclipse.cdt.core.model.CoreModel;
import org.eclipse.cdt.core.parser.ExtendedScannerInfo;
import org.eclipse.cdt.core.parser.IScannerInfo;
import org.eclipse.cdt.core.parser.IScannerInfoProvider;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.osgi.framework.FrameworkUtil;

/** The macros and include paths with which a HIP file is parsed. */
final class HipScannerInfo {
  /** What each qualifier means to a C++ parser. */
  private static final Map<String, String> QUALIFIERS =
      Map.of(
          "__global__", "",
          "__device__", "",
          "__host__", "",
          "__shared__", "",
          "__constant__", "",
          "__managed__", "",
          "__noinline__", "",
          "__forceinline__", "inline",
          "__launch_bounds__(...)", "",
          "__align__(bytes)", "");

  private static final Map<String, String> COMPILER_MACROS =
      Map.of(
          "__HIP__", "1",
          "__HIPCC__", "1",
          "__HIP_PLATFORM_AMD__", "1",
          "__ATOMIC_RELAXED", "0",
          "__ATOMIC_CONSUME", "1",
          "__ATOMIC_ACQUIRE", "2",
          "__ATOMIC_RELEASE", "3",
          "__ATOMIC_ACQ_REL", "4",
          "__ATOMIC_SEQ_CST", "5");

  /** Tells the bundled headers to take the runtime's API from the installed ones. */
  private static final String HIP_IS_INSTALLED = "__LANESCOPE_HIP_INSTALLED__";

  private static final List<String> SYSTEM_HEADERS =
      List.of("/usr/local/include", "/usr/include/x86_64-linux-gnu", "/usr/include");
  private static final List<String> BUNDLED_HEADERS = bundledHeaders();

  private HipScannerInfo() {}

  static Stream<String> qualifiers() {
    return QUALIFIERS.keySet().stream().map(signature -> signature.replaceFirst("\\(.*", ""));
  }

  /** Adds HIP to the settings that the project has for a file. */
  static IScannerInfo of(String location, IScannerInfo given) {
    var project = new ExtendedScannerInfo(hasPaths(given) ? given : cppSettings(location, given));
    List<String> configured = List.of(project.getIncludePaths());

    Map<String, String> macros = new HashMap<>(COMPILER_MACROS);
    macros.putAll(project.getDefinedSymbols());
    macros.putAll(QUALIFIERS);
    if (configured.stream().anyMatch(path -> new File(path, "hip/hip_runtime.h").isFile())) {
      macros.put(HIP_IS_INSTALLED, "1");
    }

    List<String> paths = new ArrayList<>(BUNDLED_HEADERS);
    paths.addAll(configured.isEmpty() ? SYSTEM_HEADERS : configured);

    var info =
        new ExtendedScannerInfo(
            macros,
            paths.toArray(String[]::new),
            project.getMacroFiles(),
            project.getIncludeFiles(),
            project.getLocalIncludePath());
    if (given instanceof ExtendedScannerInfo extended) {
      info.setIncludeExportPatterns(extended.getIncludeExportPatterns());
      info.setParserSettings(extended.getParserSettings());
    }
    return info;
  }

  /** Build systems report their settings for C++, not for HIP: ask for a C++ file beside ours. */
  private static IScannerInfo cppSettings(String location, IScannerInfo fallback) {
    IPath sibling = IPath.fromOSString(location + ".cpp");
    IFile file = ResourcesPlugin.getWorkspace().getRoot().getFileForLocation(sibling);
    if (file == null || !CoreModel.hasCNature(file.getProject())) {
      return fallback;
    }
    IScannerInfoProvider provider =
        CCorePlugin.getDefault().getScannerInfoProvider(file.getProject());
    IScannerInfo info = provider == null ? null : provider.getScannerInformation(file);
    return info != null && hasPaths(info) ? info : fallback;
  }

  private static boolean hasPaths(IScannerInfo info) {
    return info.getIncludePaths() != null && info.getIncludePaths().length > 0;
  }

  private static List<String> bundledHeaders() {
    try {
      URL folder = FrameworkUtil.getBundle(HipScannerInfo.class).getEntry("include/");
      return List.of(new File(FileLocator.toFileURL(folder).getPath()).getCanonicalPath());
    } catch (IOException e) {
      ILog.of(HipScannerInfo.class).error("HIP's built-in names will show as unresolved.", e);
      return List.of();
    }
  }
}
