package lab.harness.verdict;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** A heading over labelled rows. It fits 80 columns even behind Maven's "[ERROR] ". */
final class Sheet {
  private static final int LABEL_WIDTH = 12;
  private static final int TEXT_WIDTH = 60;
  private static final int MOST_LINES_OF_A_ROW = 6;

  private final List<String> lines = new ArrayList<>();

  Sheet(String heading) {
    lines.add(heading);
  }

  /** A row of prose, wrapped and cut short. There is none for null. */
  Sheet text(String label, @Nullable String text) {
    if (text != null) {
      List<String> wrapped =
          text.lines()
              .flatMap(line -> WordUtils.wrap(line, TEXT_WIDTH, "\n", true).lines())
              .toList();
      for (int i = 0; i < Math.min(wrapped.size(), MOST_LINES_OF_A_ROW + 1); i++) {
        verbatim(i == 0 ? label : "", i < MOST_LINES_OF_A_ROW ? wrapped.get(i) : "...");
      }
    }
    return this;
  }

  /** A row that must stay in one piece to be clicked or copied. */
  Sheet verbatim(String label, String text) {
    String start = "  " + label;
    lines.add(start + " ".repeat(LABEL_WIDTH - start.length()) + text);
    return this;
  }

  List<String> lines() {
    return List.copyOf(lines);
  }
}
