package org.lanescope.ui;

import java.util.List;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;

/**
 * The editor, the Debug and Variables views, the Console and the GPU views, in sight at once. The
 * map of workgroups is behind Wavefronts.
 */
public final class GpuDebugPerspective implements IPerspectiveFactory {
  public static final String ID = "org.lanescope.ui.perspective";
  public static final String WAVEFRONTS_VIEW = "org.lanescope.ui.wavefronts";
  public static final String WORKGROUPS_VIEW = "org.lanescope.ui.workgroups";
  public static final String LANES_VIEW = "org.lanescope.ui.lanes";
  public static final String MASK_VIEW = "org.lanescope.ui.mask";
  public static final String LDS_VIEW = "org.lanescope.ui.lds";

  public static final String DEBUGGER_CONSOLE_VIEW = "org.eclipse.cdt.debug.ui.debuggerConsoleView";

  private static final String DISASSEMBLY_VIEW = "org.eclipse.cdt.dsf.debug.ui.disassembly.view";
  private static final String MEMORY_BROWSER =
      "org.eclipse.cdt.debug.ui.memory.memorybrowser.MemoryBrowser";

  private static final List<String> SHORTCUTS =
      List.of(
          WAVEFRONTS_VIEW,
          WORKGROUPS_VIEW,
          LANES_VIEW,
          MASK_VIEW,
          LDS_VIEW,
          IDebugUIConstants.ID_DEBUG_VIEW,
          IDebugUIConstants.ID_BREAKPOINT_VIEW,
          IDebugUIConstants.ID_VARIABLE_VIEW,
          IDebugUIConstants.ID_EXPRESSION_VIEW,
          IDebugUIConstants.ID_REGISTER_VIEW,
          DISASSEMBLY_VIEW,
          IDebugUIConstants.ID_MEMORY_VIEW,
          IConsoleConstants.ID_CONSOLE_VIEW,
          DEBUGGER_CONSOLE_VIEW,
          IPageLayout.ID_PROJECT_EXPLORER,
          IPageLayout.ID_PROBLEM_VIEW,
          IPageLayout.ID_OUTLINE);

  private static final List<String> ACTION_SETS =
      List.of(
          IDebugUIConstants.LAUNCH_ACTION_SET,
          IDebugUIConstants.DEBUG_ACTION_SET,
          "org.eclipse.debug.ui.breakpointActionSet",
          "org.eclipse.cdt.debug.ui.debugActionSet",
          "org.eclipse.cdt.debug.ui.reverseDebuggingActionSet");

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editor = layout.getEditorArea();

    IFolderLayout debug = layout.createFolder("debug", IPageLayout.LEFT, 0.28f, editor);
    debug.addView(IDebugUIConstants.ID_DEBUG_VIEW);
    debug.addView(IPageLayout.ID_PROJECT_EXPLORER);
    IFolderLayout variables = layout.createFolder("variables", IPageLayout.BOTTOM, 0.29f, "debug");
    variables.addView(IDebugUIConstants.ID_VARIABLE_VIEW);
    variables.addView(IDebugUIConstants.ID_EXPRESSION_VIEW);
    layout.createFolder("mask", IPageLayout.BOTTOM, 0.45f, "variables").addView(MASK_VIEW);

    IFolderLayout lanes = layout.createFolder("lanes", IPageLayout.RIGHT, 0.585f, editor);
    lanes.addView(LANES_VIEW);
    lanes.addView(IDebugUIConstants.ID_REGISTER_VIEW);
    lanes.addView(DISASSEMBLY_VIEW);
    lanes.addPlaceholder(IPageLayout.ID_OUTLINE);

    IFolderLayout memory = layout.createFolder("memory", IPageLayout.BOTTOM, 0.64f, "lanes");
    memory.addView(LDS_VIEW);
    memory.addView(IDebugUIConstants.ID_MEMORY_VIEW);
    memory.addPlaceholder(LDS_VIEW + ":*");
    memory.addPlaceholder(MEMORY_BROWSER);

    IFolderLayout waves = layout.createFolder("waves", IPageLayout.BOTTOM, 0.5f, editor);
    waves.addView(WAVEFRONTS_VIEW);
    waves.addView(WORKGROUPS_VIEW);
    IFolderLayout console = layout.createFolder("console", IPageLayout.BOTTOM, 0.52f, "waves");
    console.addView(IConsoleConstants.ID_CONSOLE_VIEW);
    console.addView(DEBUGGER_CONSOLE_VIEW);
    console.addView(IDebugUIConstants.ID_BREAKPOINT_VIEW);
    console.addView(IPageLayout.ID_PROBLEM_VIEW);
    console.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);

    SHORTCUTS.forEach(layout::addShowViewShortcut);
    ACTION_SETS.forEach(layout::addActionSet);
    layout.addPerspectiveShortcut(IDebugUIConstants.ID_DEBUG_PERSPECTIVE);
    layout.addPerspectiveShortcut("org.eclipse.cdt.ui.CPerspective");
    layout.addShowInPart(IPageLayout.ID_PROJECT_EXPLORER);
  }
}
