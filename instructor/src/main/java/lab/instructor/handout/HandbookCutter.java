package lab.instructor.handout;

import static java.util.regex.Matcher.quoteReplacement;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts the handbook down to the exercises with these {@code numbers}, in {@code folder}. */
record HandbookCutter(List<String> numbers, Path folder) {
  private static final Pattern SECTION = Pattern.compile("(?ms)^## (\\d\\d) .*?(?=^## |\\z)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

  /** A table's row whose last cell is an exercise or a range of them: {@code 01 to 03}. */
  private static final Pattern ROW =
      Pattern.compile("(?m)^(\\|.*\\| )(\\d\\d)(?: (?:to|and) (\\d\\d))? \\|\n");

  private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]+)]\\(([^():\\s]+)\\)");

  /** A table's row, or else a paragraph, that is about something which only the kit has. */
  private static final Pattern KIT_ONLY =
      Pattern.compile(
          "(?m)^\\|.*(?:%1$s).*\n|(?<=\n\n)(?!\\|)(?:.+\n)*?.*(?:%1$s).*\n(?:.+\n)*\n"
              .formatted("solutions/|docs/quarantine|lab quarantine"));

  String of(String handbook) {
    String cut =
        SECTION
            .matcher(handbook)
            .replaceAll(
                section ->
                    numbers.contains(section.group(1)) ? quoteReplacement(section.group()) : "");
    List<String> anchors = HEADING.matcher(cut).results().map(HandbookCutter::anchor).toList();
    cut = KIT_ONLY.matcher(cut).replaceAll("");
    cut = ROW.matcher(cut).replaceAll(row -> quoteReplacement(narrowed(row, anchors)));
    return LINK.matcher(cut)
        .replaceAll(link -> quoteReplacement(link.group(isLive(link.group(2), anchors) ? 0 : 1)))
        .replaceAll("(?<=-Dex=)01\\b", numbers.contains("01") ? "01" : numbers.get(0));
  }

  private String narrowed(MatchResult row, List<String> anchors) {
    String from = row.group(2);
    String to = row.group(3) == null ? from : row.group(3);
    List<String> left =
        numbers.stream().filter(n -> n.compareTo(from) >= 0 && n.compareTo(to) <= 0).toList();
    if (left.isEmpty()) {
      return "";
    }
    if (left.size() > Integer.parseInt(to) - Integer.parseInt(from)) {
      return row.group();
    }
    String first =
        anchors.stream().filter(a -> a.startsWith("#" + left.get(0) + "-")).findFirst().orElse("#");
    return row.group(1).replaceFirst("#" + from + "-[^)]*", first)
        + String.join(", ", left)
        + " |\n";
  }

  private boolean isLive(String target, List<String> anchors) {
    return target.startsWith("#")
        ? anchors.contains(target)
        : Files.exists(folder.resolve(target.replaceFirst("#.*", "")));
  }

  private static String anchor(MatchResult heading) {
    return "#"
        + heading.group(1).toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }
}
