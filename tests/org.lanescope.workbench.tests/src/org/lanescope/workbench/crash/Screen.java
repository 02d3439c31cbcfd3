package org.lanescope.workbench.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.IHandlerService;
import org.lanescope.core.Focus;
import org.lanescope.ui.views.GpuView;
import org.lanescope.workbench.harness.Ui;

/** Reads and works the crash report editor, commands and message dialogs. */
final class Screen {
  private Screen() {}

  /** Waits for a report in any editor that holds the words. */
  static String awaitReport(String words) {
    return Ui.waitFor(
        "a report with " + words,
        () -> reports().map(StyledText::getText).collect(Collectors.joining("\n")),
        text -> text.contains(words));
  }

  /** Clicks the last character of the words. */
  static void clickInReport(String words) {
    Ui.run(
        () -> {
          StyledText report =
              reports().filter(text -> text.getText().contains(words)).findFirst().orElseThrow();
          int offset = report.getText().indexOf(words) + words.length() - 1;
          report.setSelection(offset);
          Rectangle place = report.getTextBounds(offset, offset);
          var click = new Event();
          click.button = 1;
          click.x = place.x + place.width / 2;
          click.y = place.y + place.height / 2;
          report.notifyListeners(SWT.MouseUp, click);
        });
  }

  static Button button(Control parent, String label) {
    return Ui.call(
        () ->
            Ui.widgets(parent, Button.class).stream()
                .filter(button -> button.getText().replace("&", "").equals(label))
                .findFirst()
                .orElseThrow());
  }

  /** Presses a button, or turns a check box over. */
  static void press(Control parent, String label) {
    Button button = button(parent, label);
    Ui.run(
        () -> {
          assertThat(button.isEnabled()).as(label + " is enabled").isTrue();
          button.setSelection(!button.getSelection());
          button.notifyListeners(SWT.Selection, new Event());
        });
  }

  static void command(String id) {
    Ui.run(() -> Ui.window().getService(IHandlerService.class).executeCommand(id, null));
  }

  /** The labels in a submenu of the menu bar. */
  static List<String> menu(String... path) {
    return Ui.call(
        () -> {
          Menu menu = Ui.window().getShell().getMenuBar();
          for (String label : path) {
            menu =
                Stream.of(menu.getItems())
                    .filter(item -> item.getText().replace("&", "").equals(label))
                    .findFirst()
                    .orElseThrow()
                    .getMenu();
            menu.notifyListeners(SWT.Show, new Event());
          }
          List<String> labels = Stream.of(menu.getItems()).map(MenuItem::getText).toList();
          for (; menu.getParentMenu() != null; menu = menu.getParentMenu()) {
            menu.notifyListeners(SWT.Hide, new Event());
          }
          return labels;
        });
  }

  static Shell awaitDialog(String title) {
    return Ui.waitFor(
            title,
            () ->
                Stream.of(Display.getCurrent().getShells())
                    .filter(shell -> shell.isVisible() && shell.getText().equals(title))
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }

  /** Closes a message dialog, and gives its text. */
  static String dismiss(String title) {
    Shell dialog = awaitDialog(title);
    String text =
        Ui.call(
            () ->
                Ui.widgets(dialog, Label.class).stream()
                    .map(Label::getText)
                    .collect(Collectors.joining()));
    press(dialog, "OK");
    return text;
  }

  static Focus awaitLane(String view, int lane) {
    GpuView<?> part =
        (GpuView<?>) Ui.waitFor(view, () -> Ui.page().findView(view), Objects::nonNull);
    return Ui.waitFor(
            view + " to show lane " + lane,
            () ->
                part.painted()
                    .filter(_ -> part.content().isPresent())
                    .map(painted -> painted.focus()),
            focus -> focus.filter(shown -> shown.lane() == lane).isPresent())
        .orElseThrow();
  }

  private static Stream<StyledText> reports() {
    return Ui.widgets(Ui.window().getShell(), StyledText.class).stream()
        .filter(text -> "crash.report".equals(text.getData("org.eclipse.swtbot.widget.key")));
  }
}
