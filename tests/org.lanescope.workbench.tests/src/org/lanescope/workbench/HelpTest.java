package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.ILaunchConfigurationTab;
import org.eclipse.debug.ui.ILaunchConfigurationTabGroup;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IContext;
import org.eclipse.help.IToc;
import org.eclipse.help.ITopic;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.views.IViewDescriptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.testkit.Checkout;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.launching.Dialogs;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The manual, its contexts and the cheat sheet, as the help system reads them. */
@ExtendWith(CleanWorkbench.class)
class HelpTest {
  private static final String BOOK = "/org.lanescope.help/";

  @Test
  void everyPageOfTheDocsIsAChapter() throws IOException {
    IToc book =
        Stream.of(HelpSystem.getTocs())
            .filter(toc -> toc.getHref().startsWith(BOOK))
            .findFirst()
            .orElseThrow();
    try (Stream<Path> files = Files.list(Checkout.root().resolve("docs"))) {
      assertThat(book.getTopics())
          .extracting(ITopic::getHref)
          .containsExactlyInAnyOrderElementsOf(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith(".md"))
                  .map(name -> BOOK + "manual/" + name.replace(".md", ".html"))
                  .toList());
    }
    for (ITopic chapter : book.getTopics()) {
      for (ITopic section : chapter.getSubtopics()) {
        assertExists(section.getHref());
      }
    }
    assertThat(read(BOOK + "manual/views.html"))
        .contains("<table>", "href=\"expressions.html")
        .doesNotContainPattern("href=\"[^\":]*\\.md");
  }

  @Test
  void everyViewHasHelp() {
    Ui.showPerspective(GpuDebugPerspective.ID);
    List<IViewDescriptor> views =
        Stream.of(PlatformUI.getWorkbench().getViewRegistry().getViews())
            .filter(view -> view.getId().startsWith("org.lanescope."))
            .toList();
    assertThat(views).hasSizeGreaterThanOrEqualTo(5);
    for (IViewDescriptor view : views) {
      Ui.showView(view.getId());
      assertHasHelp(view.getId(), Ui.call(() -> contextOf(noticeOf(view))));
    }
  }

  @Test
  void everyTabHasHelp() throws CoreException {
    List<String> seen = new ArrayList<>();
    for (IConfigurationElement element :
        ours("org.eclipse.debug.ui.launchConfigurationTabGroups")) {
      var group = (ILaunchConfigurationTabGroup) element.createExecutableExtension("class");
      Ui.run(() -> group.createTabs(null, ILaunchManager.DEBUG_MODE));
      Stream.of(group.getTabs()).forEach(tab -> checkIfOurs(tab, seen));
    }
    for (IConfigurationElement element : ours("org.eclipse.debug.ui.launchConfigurationTabs")) {
      if (element.getAttribute("class").startsWith("org.lanescope.")) {
        checkIfOurs((ILaunchConfigurationTab) element.createExecutableExtension("class"), seen);
      }
    }
    assertThat(seen).contains("Main", "GPU", "HSA Tools");
  }

  @Test
  void everyContextLeadsIntoTheManual() throws Exception {
    for (String id : attributes("contexts.xml", "context", "id")) {
      assertHasHelp(id, "org.lanescope.help." + id);
    }
  }

  @Test
  void theCheatSheetDebugsTheExample() throws Exception {
    for (String page : attributes("divergence.xml", "item", "href")) {
      assertExists(page);
    }
    Iterator<String> commands = attributes("divergence.xml", "command", "serialization").iterator();
    Ui.showPerspective(GpuDebugPerspective.ID);
    try {
      Shell wizard =
          Dialogs.open(
              "New HIP Example Project", () -> SafeRunner.run(() -> execute(commands.next())));
      Dialogs.press(wizard, "Finish");
      Ui.waitUntil(
          "the example's editor", () -> wizard.isDisposed() && Ui.page().getActiveEditor() != null);
      Debuggee debuggee = Debuggee.startedBy(() -> execute(commands.next()));
      debuggee.awaitStop(1);
      SourceEditor.awaitPointerAt("even lanes only");
      Ui.run(() -> execute(commands.next()));
      Ui.run(() -> execute(commands.next()));
      Ui.await(debuggee.session().focusOn(debuggee.focus().focus().withLane(1)));
      Ui.waitUntil("Step Over to be enabled", RunMenu.STEP_OVER::isEnabled);
      Ui.run(() -> execute(commands.next()));
      SourceEditor.awaitPointerAt("Odd lanes only");
      Ui.run(() -> execute(commands.next()));
      Ui.run(() -> execute(commands.next()));
      debuggee.awaitOutput("passed");
      assertThat(commands).isExhausted();
    } finally {
      Projects.removeAll();
    }
  }

  private static void execute(String serialization) throws CommandException {
    ParameterizedCommand command =
        Ui.window().getService(ICommandService.class).deserialize(serialization);
    Ui.window().getService(IHandlerService.class).executeCommand(command, null);
  }

  private static void checkIfOurs(ILaunchConfigurationTab tab, List<String> seen) {
    boolean keepsCdtsHelp = tab.getClass().getSuperclass().getName().startsWith("org.eclipse.cdt.");
    if (tab.getClass().getName().startsWith("org.lanescope.") && !keepsCdtsHelp) {
      seen.add(tab.getName());
      assertHasHelp(tab.getName(), ((AbstractLaunchConfigurationTab) tab).getHelpContextId());
    }
  }

  /** The control that has the keyboard in a view that has no session to show. */
  private static Control noticeOf(IViewDescriptor view) {
    String key = view.getId().substring(view.getId().lastIndexOf('.') + 1) + ".notice";
    return Ui.widgets(Ui.window().getShell(), Control.class).stream()
        .filter(control -> key.equals(control.getData("org.eclipse.swtbot.widget.key")))
        .findFirst()
        .orElseThrow();
  }

  private static String contextOf(Control control) {
    return control.getData("org.eclipse.ui.help") instanceof String id
        ? id
        : contextOf(control.getParent());
  }

  private static void assertHasHelp(String what, String contextId) {
    assertThat(contextId).as("the help of %s", what).startsWith("org.lanescope.help.");
    IContext context = HelpSystem.getContext(contextId);
    assertThat(context).as(contextId).isNotNull();
    assertThat(context.getRelatedTopics())
        .isNotEmpty()
        .allSatisfy(topic -> assertExists(topic.getHref()));
  }

  private static void assertExists(String href) throws IOException {
    String[] parts = href.split("#");
    assertThat(read(parts[0]).contains(parts.length > 1 ? "id=\"" + parts[1] + "\"" : "<h1"))
        .as(href)
        .isTrue();
  }

  private static String read(String href) throws IOException {
    try (InputStream page = open(href.substring(BOOK.length()))) {
      return new String(page.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static InputStream open(String file) throws IOException {
    URL entry = Platform.getBundle("org.lanescope.help").getEntry(file);
    assertThat(entry).as(file).isNotNull();
    return entry.openStream();
  }

  private static List<String> attributes(String file, String element, String name)
      throws Exception {
    try (InputStream xml = open(file)) {
      NodeList found =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(xml)
              .getElementsByTagName(element);
      return IntStream.range(0, found.getLength())
          .mapToObj(index -> ((Element) found.item(index)).getAttribute(name))
          .toList();
    }
  }

  private static List<IConfigurationElement> ours(String extensionPoint) {
    return Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor(extensionPoint))
        .filter(element -> element.getContributor().getName().startsWith("org.lanescope."))
        .toList();
  }
}
