package lab.shell;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;

/** Text for the terminal. Nothing in a file stays hidden, and nothing in it acts as a command. */
final class Visible {
  static final int WIDTH = 80;

  private static final Set<Byte> UNSEEN =
      Set.of(
          Character.CONTROL,
          Character.FORMAT,
          Character.SPACE_SEPARATOR,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR);

  private Visible() {}

  static String text(String raw) {
    return raw.codePoints().mapToObj(Visible::character).collect(joining());
  }

  static String cut(String text, int width) {
    return text.codePointCount(0, text.length()) <= width
        ? text
        : text.substring(0, text.offsetByCodePoints(0, width - 3)) + "...";
  }

  /** A value from a file, in quotes, short enough for a table's cell. */
  static String value(String raw) {
    return '"' + cut(text(raw), 24) + '"';
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String character(int code) {
    return switch (code) {
      case ' ' -> " ";
      case '\t' -> "\\t";
      case '\r' -> "\\r";
      case '\n' -> "\\n";
      default ->
          UNSEEN.contains((byte) Character.getType(code)) || code == 0xFFFD
              ? String.format(Locale.ROOT, "\\u%04X", code)
              : Character.toString(code);
    };
  }
}
