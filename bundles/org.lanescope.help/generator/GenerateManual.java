import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * Turns the README and the pages under docs/ into a book of Eclipse Help. The pages come in the
 * order of the README's table, and then any that it does not list.
 */
public final class GenerateManual {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());

  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta http-equiv="Content-Type" content="text/html; charset=UTF-8"/>
      <title>%s</title>
      <link rel="stylesheet" href="manual.css"/>
      </head>
      <body>
      %s</body>
      </html>
      """;

  private static final String CONTENTS =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <toc label="Lanescope GPU Debugger" topic="manual/index.html">
      %s</toc>
      """;

  private final Path readme;
  private final Path docs;
  private final Path book;

  private GenerateManual(Path checkout, Path book) {
    this.readme = checkout.resolve("README.md");
    this.docs = checkout.resolve("docs");
    this.book = book;
  }

  /** Takes the checkout, and the folder for the book. */
  public static void main(String[] arguments) throws IOException {
    new GenerateManual(Path.of(arguments[0]).toRealPath(), Path.of(arguments[1])).generate();
  }

  private void generate() throws IOException {
    Page front = new Page(readme);
    front.write();
    Set<Path> sources = new LinkedHashSet<>(front.listed);
    try (Stream<Path> files = Files.list(docs)) {
      files.filter(this::isChapter).sorted().forEach(sources::add);
    }
    StringBuilder topics = new StringBuilder();
    for (Path source : sources) {
      Page page = new Page(source);
      page.write();
      topics.append(page.topic());
    }
    Files.writeString(book.resolve("toc.xml"), CONTENTS.formatted(topics));
  }

  private boolean isChapter(Path file) {
    return docs.equals(file.getParent()) && file.toString().endsWith(".md") && Files.exists(file);
  }

  private String nameOf(Path source) {
    return source.equals(readme)
        ? "index.html"
        : source.getFileName().toString().replaceFirst("\\.md$", ".html");
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }

  /** One Markdown file, with its links turned to the book's own pages. */
  private final class Page extends AbstractVisitor {
    private final Path source;
    private final Node document;
    private final IdGenerator anchors = IdGenerator.builder().build();
    private final StringBuilder sections = new StringBuilder();
    private final List<Path> images = new ArrayList<>();

    /** The chapters that its tables link to. */
    private final List<Path> listed = new ArrayList<>();

    private String title = "";

    Page(Path source) throws IOException {
      this.source = source;
      document = Parser.builder().extensions(EXTENSIONS).build().parse(Files.readString(source));
      document.accept(this);
    }

    void write() throws IOException {
      String body =
          HtmlRenderer.builder().extensions(EXTENSIONS).escapeHtml(true).build().render(document);
      Files.writeString(book.resolve(nameOf(source)), PAGE.formatted(title, body));
      for (Path image : images) {
        Files.copy(image, book.resolve(image.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
    }

    String topic() {
      return "  <topic label=\"%s\" href=\"manual/%s\">\n%s  </topic>\n"
          .formatted(title, nameOf(source), sections);
    }

    @Override
    public void visit(Heading heading) {
      String text = TextContentRenderer.builder().build().render(heading).replace("\"", "").strip();
      String anchor = anchors.generateId(text);
      if (title.isEmpty()) {
        title = escape(text);
      } else if (heading.getLevel() == 2) {
        sections.append(
            "    <topic label=\"%s\" href=\"manual/%s#%s\"/>\n"
                .formatted(escape(text), nameOf(source), anchor));
      }
      visitChildren(heading);
    }

    @Override
    public void visit(Image image) {
      Path file = source.resolveSibling(image.getDestination());
      if (Files.exists(file)) {
        images.add(file);
        image.setDestination(file.getFileName().toString());
      }
    }

    /** A link to source code has nothing to lead to in Help, so only its text is kept. */
    @Override
    public void visit(Link link) {
      visitChildren(link);
      String[] parts = link.getDestination().split("(?=#)", 2);
      if (parts[0].startsWith("#") || parts[0].contains("://")) {
        return;
      }
      Path target = source.resolveSibling(parts[0]).normalize();
      if (isChapter(target) && link.getParent() instanceof TableCell) {
        listed.add(target);
      }
      if (isChapter(target) || target.equals(readme)) {
        link.setDestination(nameOf(target) + (parts.length > 1 ? parts[1] : ""));
      } else {
        while (link.getFirstChild() != null) {
          link.insertBefore(link.getFirstChild());
        }
        link.unlink();
      }
    }
  }
}
