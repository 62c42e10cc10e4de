package lab.runner.page;

import lab.runner.lesson.Markdown;
import org.commonmark.renderer.html.HtmlRenderer;

/** The only source of HTML that the page inserts. HTML inside the Markdown stays text. */
final class MarkdownHtml {
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(Markdown.EXTENSIONS)
          .escapeHtml(true)
          .sanitizeUrls(true)
          .build();

  private MarkdownHtml() {}

  static String of(String markdown) {
    return RENDERER.render(Markdown.parse(markdown));
  }
}
