package lab.runner.view;

import java.util.List;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.Ansi.Style;

/** Colour, where the terminal and NO_COLOR allow it. No text is ever read as markup. */
public record Paint(boolean enabled) {
  public static Paint auto() {
    return new Paint(Ansi.AUTO.enabled());
  }

  public String bold(String text) {
    return in(Style.bold, text);
  }

  public String faint(String text) {
    return in(Style.faint, text);
  }

  public String good(String text) {
    return in(Style.fg_green, text);
  }

  public String bad(String text) {
    return in(Style.fg_red, text);
  }

  /** Colours the lines of a verdict by how each begins. */
  public List<String> verdict(List<String> lines) {
    return lines.stream().map(Paint::harmless).map(this::verdictLine).toList();
  }

  /** The text without the control characters that could move the cursor or change the terminal. */
  public static String harmless(String text) {
    return text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
  }

  private String verdictLine(String line) {
    if (line.startsWith("pass ")) {
      return good("pass") + line.substring(4);
    }
    if (line.startsWith("FAIL ")) {
      return bad("FAIL") + line.substring(4);
    }
    if (line.startsWith("todo ") || line.startsWith("  why ")) {
      return in(Style.fg_yellow, line.substring(0, 5)) + line.substring(5);
    }
    return line.startsWith("Exercise ") || line.startsWith("All ") ? bold(line) : line;
  }

  private String in(Style style, String text) {
    return enabled ? style.on() + text + Style.reset.on() : text;
  }
}
