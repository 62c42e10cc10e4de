package lab.quarantine;

/** Makes a file's text fit to show to a person. */
final class Excerpt {
  private Excerpt() {}

  /** At most {@code length} characters, none of which a terminal or a browser would obey. */
  static String of(String text, int length) {
    var shown = new StringBuilder();
    for (int point : text.codePoints().limit(length).toArray()) {
      if (point == '\n' || point == '\r' || point == '\t') {
        shown.append(point == '\n' ? "\\n" : point == '\r' ? "\\r" : "\\t");
      } else if (Character.isISOControl(point) || Character.getType(point) == Character.FORMAT) {
        shown.append(String.format("\\u%04X", point));
      } else {
        shown.appendCodePoint(point);
      }
    }
    return text.codePointCount(0, text.length()) > length ? shown + "..." : shown.toString();
  }
}
