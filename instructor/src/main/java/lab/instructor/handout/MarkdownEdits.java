package lab.instructor.handout;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import lab.runner.lesson.Markdown;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/** Changes some nodes of a Markdown text, and leaves the rest exactly as its author wrote it. */
final class MarkdownEdits {
  private final String text;
  private final Node document;
  private final NavigableMap<Integer, Edit> byStart = new TreeMap<>();

  private record Edit(int end, String replacement) {}

  MarkdownEdits(String text) {
    this.text = text;
    document = Markdown.parse(text);
  }

  Node document() {
    return document;
  }

  /** Replaces the text from the start of {@code first} to the end of {@code last}. */
  void replace(Node first, Node last, String replacement) {
    byStart.put(start(first), new Edit(end(last), replacement));
  }

  /** Removes a block at the top level, with the empty lines after it. */
  void remove(Node block) {
    Node next = block.getNext();
    byStart.put(start(block), new Edit(next == null ? text.length() : start(next), ""));
  }

  /** The text from the start of {@code first} to the end of {@code last}. */
  String source(Node first, Node last) {
    return text.substring(start(first), end(last));
  }

  /** An edit inside another one has no effect. */
  String result() {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (var edit : byStart.entrySet()) {
      if (edit.getKey() >= done) {
        result.append(text, done, edit.getKey()).append(edit.getValue().replacement());
        done = edit.getValue().end();
      }
    }
    return result.append(text, done, text.length()).toString();
  }

  private static int start(Node node) {
    return node.getSourceSpans().get(0).getInputIndex();
  }

  private static int end(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    SourceSpan last = spans.get(spans.size() - 1);
    return last.getInputIndex() + last.getLength();
  }
}
