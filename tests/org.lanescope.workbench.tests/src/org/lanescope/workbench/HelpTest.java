package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.ILaunchConfigurationTab;
import org.eclipse.debug.ui.ILaunchConfigurationTabGroup;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IContext;
import org.eclipse.help.IToc;
import org.eclipse.help.ITopic;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.forms.widgets.Section;
import org.eclipse.ui.views.IViewDescriptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.testkit.Checkout;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Ui;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The manual, its contexts and the cheat sheet's links, as the help system reads them. */
@ExtendWith(CleanWorkbench.class)
class HelpTest {
  private static final String BOOK = "/org.lanescope.help/";
  private static final String HELP_VIEW = "org.eclipse.help.ui.HelpView";
  private static final String CONTEXT_KEY = "org.eclipse.ui.help";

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
  void theHelpKeyOpensTheHelpOfTheView() {
    Ui.showPerspective(GpuDebugPerspective.ID);
    IViewDescriptor mask =
        PlatformUI.getWorkbench().getViewRegistry().find("org.lanescope.ui.mask");
    Ui.showView(mask.getId());
    try {
      Ui.run(() -> helpOwner(noticeOf(mask)).notifyListeners(SWT.Help, new Event()));

      IViewPart help =
          Ui.waitFor("the Help view", () -> Ui.page().findView(HELP_VIEW), Objects::nonNull);
      Ui.waitUntil("the view's help", () -> showsSection("Execution Mask"));
      assertThat(Ui.call(() -> Ui.page().isPartVisible(help))).isTrue();
    } finally {
      Ui.run(() -> Ui.page().hideView(Ui.page().findView(HELP_VIEW)));
    }
  }

  @Test
  void theHelpViewerServesTheManualOnLoopback() throws IOException {
    URL address =
        Ui.call(
            () ->
                PlatformUI.getWorkbench().getHelpSystem().resolve(BOOK + "manual/keys.html", true));

    assertThat(InetAddress.getByName(address.getHost()).isLoopbackAddress()).isTrue();
    try (InputStream page = address.openStream()) {
      assertThat(page).asString(StandardCharsets.UTF_8).contains("Keys and help", "Alt+Shift+G");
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
  void everyStepOfTheCheatSheetLeadsIntoTheManual() throws Exception {
    List<String> pages = attributes("divergence.xml", "item", "href");
    assertThat(pages).isNotEmpty().allSatisfy(HelpTest::assertExists);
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
    return (String) helpOwner(control).getData(CONTEXT_KEY);
  }

  /** SWT gives the help key to the nearest parent that listens for it. */
  private static Control helpOwner(Control control) {
    return control.getData(CONTEXT_KEY) != null ? control : helpOwner(control.getParent());
  }

  private static boolean showsSection(String title) {
    return Ui.widgets(Ui.window().getShell(), Label.class).stream()
        .anyMatch(
            label ->
                label.isVisible()
                    && label.getParent() instanceof Section
                    && label.getText().equals(title));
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
