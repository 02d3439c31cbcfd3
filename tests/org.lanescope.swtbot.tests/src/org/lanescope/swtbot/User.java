package org.lanescope.swtbot;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swtbot.eclipse.finder.SWTWorkbenchBot;
import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotEclipseEditor;
import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotView;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.waits.Conditions;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotMenu;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotShell;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotToolbarDropDownButton;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotToolbarPushButton;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTreeItem;
import org.eclipse.ui.IPageLayout;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.views.GpuView;
import org.lanescope.ui.views.MaskView;
import org.lanescope.workbench.harness.Ui;

/** The steps that the journeys share. */
final class User {
  static final String PROJECT = "hip-example";
  static final String SOURCE = "pairs.hip";
  static final String PASSED = "passed: all 432 results";

  private static final Pattern FRAME = Pattern.compile(Pattern.quote(SOURCE) + ":(\\d+)");
  private static final String CONSOLE = "org.eclipse.ui.console.ConsoleView";

  private final SWTWorkbenchBot bot = new SWTWorkbenchBot();

  /** Goes through File > New > Example, and accepts the offer of the GPU Debug perspective. */
  void createExample() {
    createExample("HIP Example Project", SOURCE);
  }

  void createExample(String wizardName, String source) {
    menu("File", "New", "Example...").click();
    SWTBotShell wizard = dialog("New Example");
    wizard.bot().tree().expandNode("Examples").select(wizardName);
    wizard.bot().button("Next >").click();
    wizard.bot().button("Finish").click();
    dialog("Open Associated Perspective?").bot().button("Open Perspective").click();
    bot.waitUntil(Conditions.shellCloses(wizard));
    bot.editorByTitle(source);
  }

  SWTBotMenu menu(String... path) {
    return window().menu().menu(path);
  }

  /** Presses a button of the main tool bar. Its tooltip may go on with a key or a name. */
  void press(String name) {
    ToolItem item = Ui.waitFor(name, () -> enabledTool(name), Optional::isPresent).orElseThrow();
    if (Ui.call(() -> (item.getStyle() & SWT.DROP_DOWN) != 0)) {
      new SWTBotToolbarDropDownButton(item).click();
    } else {
      new SWTBotToolbarPushButton(item).click();
    }
  }

  SWTBotShell dialog(String title) {
    return bot.shell(title).activate();
  }

  /** Presses a button that closes its dialog. */
  void close(SWTBotShell dialog, String button) {
    dialog.bot().button(button).click();
    bot.waitUntil(Conditions.shellCloses(dialog));
  }

  SWTBot show(String viewId) {
    SWTBotView view = bot.viewById(viewId);
    view.show();
    return view.bot();
  }

  SWTBotTreeItem project() {
    return show(IPageLayout.ID_PROJECT_EXPLORER).tree().getTreeItem(PROJECT).expand();
  }

  SWTBotEclipseEditor editor() {
    return bot.editorByTitle(SOURCE).toTextEditor();
  }

  /** The number of the first line of the source that holds this text. */
  int lineOf(String text) {
    return (int) editor().getText().lines().takeWhile(line -> !line.contains(text)).count() + 1;
  }

  /** The line of the frame that is selected in the Debug view, or 0. */
  int stoppedLine() {
    SWTBotView debug = bot.viewById(IDebugUIConstants.ID_DEBUG_VIEW);
    Matcher frame = FRAME.matcher(debug.bot().tree().selection().toString());
    return frame.find() ? Integer.parseInt(frame.group(1)) : 0;
  }

  /** Waits until the Debug view has selected a frame on that line, and the editor shows it. */
  void awaitStopAt(String text) {
    int line = lineOf(text);
    Ui.waitFor("a frame on line " + line, this::stoppedLine, at -> at == line);
    SWTBotEclipseEditor editor = editor();
    Ui.waitFor("the editor's line", () -> editor.cursorPosition().line + 1, at -> at == line);
  }

  /** Waits until a GPU view has drawn something that is accepted. */
  <T> T awaitDrawn(String viewId, Class<? extends GpuView<T>> type, Predicate<T> accepted) {
    GpuView<T> view = type.cast(bot.viewById(viewId).getViewReference().getView(false));
    Optional<T> drawn =
        Ui.waitFor(viewId, view::content, content -> content.filter(accepted).isPresent());
    return drawn.orElseThrow();
  }

  MaskBoard awaitMask(String value) {
    return awaitDrawn(
        GpuDebugPerspective.MASK_VIEW, MaskView.class, mask -> mask.value().equals(value));
  }

  void awaitConsole(String text) {
    var view = bot.viewById(CONSOLE);
    Ui.waitFor(
        "the Console",
        () ->
            Ui.widgets((Control) view.getWidget(), StyledText.class).stream()
                .filter(StyledText::isVisible)
                .map(StyledText::getText)
                .toList(),
        pages -> pages.stream().anyMatch(page -> page.contains(text)));
  }

  private static Optional<ToolItem> enabledTool(String name) {
    return Ui.widgets(Ui.window().getShell(), ToolBar.class).stream()
        .filter(ToolBar::isVisible)
        .flatMap(bar -> Stream.of(bar.getItems()))
        .filter(
            item ->
                item.isEnabled()
                    && (item.getToolTipText() + " ").replace("&", "").startsWith(name + " "))
        .findFirst();
  }

  private SWTBotShell window() {
    return new SWTBotShell(Ui.call(() -> Ui.window().getShell()));
  }
}
