package org.lanescope.crash.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/** Shows a page in the colours of the GPU views. Its text can be selected and copied. */
final class PageText {
  private static final int MARGIN = 16;
  private static final int INDENT = 14;
  private static final int TITLE_GROWTH = 5;
  private static final int HEADING_GROWTH = 1;

  private final IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
  private final StyledText text;
  private final Font title;
  private final Font heading;
  private final Consumer<Page.Link> follow;
  private Page page = new Page();

  PageText(Composite parent, Consumer<Page.Link> follow) {
    this.follow = follow;
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setData("org.eclipse.swtbot.widget.key", "crash.report");
    text.setData("org.eclipse.e4.ui.css.disabled", true);
    text.setFont(JFaceResources.getDialogFont());
    text.setMargins(MARGIN, MARGIN / 2, MARGIN, MARGIN);
    text.setLineSpacing(3);
    text.setAlwaysShowScrollBars(false);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(text);
    var fonts = new LocalResourceManager(JFaceResources.getResources(), text);
    FontDescriptor bold = FontDescriptor.createFrom(text.getFont()).setStyle(SWT.BOLD);
    title = fonts.create(bold.increaseHeight(TITLE_GROWTH));
    heading = fonts.create(bold.increaseHeight(HEADING_GROWTH));
    listen();
  }

  private void listen() {
    IPropertyChangeListener recolour = _ -> text.getDisplay().asyncExec(this::applyStyles);
    themes.addPropertyChangeListener(recolour);
    text.addListener(SWT.Dispose, _ -> themes.removePropertyChangeListener(recolour));
    text.addListener(
        SWT.MouseMove,
        event ->
            text.setCursor(
                linkUnder(event).isPresent()
                    ? text.getDisplay().getSystemCursor(SWT.CURSOR_HAND)
                    : null));
    text.addListener(
        SWT.MouseUp,
        event ->
            linkUnder(event)
                .filter(_ -> event.button == 1 && text.getSelectionCount() == 0)
                .ifPresent(follow));
    text.addListener(
        SWT.KeyDown,
        event ->
            linkAt(text.getCaretOffset()).filter(_ -> event.character == SWT.CR).ifPresent(follow));
  }

  void show(Page shown) {
    page = shown;
    text.setText(page.lines().stream().map(Page.Line::text).collect(Collectors.joining("\n")));
    applyStyles();
  }

  void setFocus() {
    text.setFocus();
  }

  private void applyStyles() {
    if (text.isDisposed()) {
      return;
    }
    text.setBackground(colour("background"));
    text.setForeground(colour("text"));
    List<StyleRange> ranges = new ArrayList<>();
    for (int index = 0; index < page.lines().size(); index++) {
      Page.Line line = page.lines().get(index);
      text.setLineBackground(index, 1, line.card() ? colour("shade") : null);
      text.setLineIndent(index, 1, line.indent() * INDENT);
      text.setLineWrapIndent(index, 1, line.indent() * INDENT);
      int offset = text.getOffsetAtLine(index);
      for (Page.Span span : line.spans()) {
        ranges.add(rangeOf(span, offset));
        offset += span.text().length();
      }
    }
    text.setStyleRanges(ranges.toArray(StyleRange[]::new));
  }

  private StyleRange rangeOf(Page.Span span, int offset) {
    Color colour =
        colour(
            switch (span.style()) {
              case DIM -> "dim";
              case ALARM -> "alarm";
              case GOOD -> "active";
              case LINK -> "focus";
              default -> "text";
            });
    var range = new StyleRange(offset, span.text().length(), colour, null);
    range.font =
        switch (span.style()) {
          case TITLE -> title;
          case HEADING -> heading;
          case STRONG, ALARM, GOOD ->
              JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
          case CODE -> JFaceResources.getTextFont();
          default -> null;
        };
    range.underline = span.link() != null;
    range.data = span.link();
    return range;
  }

  private Color colour(String name) {
    return themes.getCurrentTheme().getColorRegistry().get("org.lanescope.ui." + name + "Color");
  }

  /** The offset under a point is that of the nearest gap, which may be the one after a link. */
  private Optional<Page.Link> linkUnder(Event event) {
    return linkAt(text.getOffsetAtPoint(new Point(event.x, event.y)));
  }

  private Optional<Page.Link> linkAt(int gap) {
    return IntStream.of(gap, gap - 1)
        .filter(offset -> offset >= 0 && offset < text.getCharCount())
        .mapToObj(text::getStyleRangeAtOffset)
        .flatMap(
            range ->
                range != null && range.data instanceof Page.Link link
                    ? Stream.of(link)
                    : Stream.empty())
        .findFirst();
  }
}
