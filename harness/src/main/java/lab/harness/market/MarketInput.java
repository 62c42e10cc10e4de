package lab.harness.market;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import lab.harness.data.Delivery;
import lab.harness.data.Listing.Entry;
import lab.harness.data.MarketContract.RejectReason;
import lab.harness.data.MarketKey;
import org.apache.commons.lang3.StringUtils;

/**
 * A delivery that the capstone's job is run on.
 *
 * @param lines all lines of it, the header first
 * @param linesOfFile the lines of the file in {@code data/} that it is made from
 */
public record MarketInput(
    MarketKey key, List<MarketLine> lines, List<MarketLine> linesOfFile, String lineEnd) {
  /** The file as it is. */
  public static MarketInput of(Delivery<MarketKey> delivery) throws IOException {
    MarketKey key = delivery.key();
    String bytes = Files.readString(delivery.file(), ISO_8859_1);
    Map<Integer, Entry> rows = key.rows().stream().collect(toMap(Entry::line, row -> row));
    List<MarketLine> lines = new ArrayList<>();
    for (String line : bytes.lines().toList()) {
      Entry row = rows.get(lines.size() + 1);
      lines.add(
          row == null
              ? new MarketLine(line, "NO_ROW", Milestone.GOOD_LINES, null, List.of())
              : keyed(line, row, key));
    }
    return new MarketInput(key, lines, lines, bytes.contains("\r\n") ? "\r\n" : "\n");
  }

  /**
   * The file and then the edge cases, for a job that has reached {@code milestone}. A good line
   * stands in for each line of the file that needs a later one, so the line numbers stay the same.
   */
  public MarketInput upTo(Milestone milestone) {
    EdgeCases edges = new EdgeCases(key);
    Predicate<MarketLine> reached = line -> line.milestone().compareTo(milestone) <= 0;
    List<MarketLine> all = new ArrayList<>();
    lines.forEach(line -> all.add(reached.test(line) ? line : edges.goodLine()));
    for (String blank : List.of("", "  ")) {
      all.add(new MarketLine(blank, "NO_ROW", Milestone.GOOD_LINES, null, List.of()));
    }
    edges.lines().stream().filter(reached).forEach(all::add);
    // Well below the limit, so that a job which rejects some good lines is told which.
    long rejected = all.stream().filter(line -> line.reason() != null).count();
    while (all.size() < 3 * rejected * key.contract().rowsPerReject() / 2) {
      all.add(edges.goodLine());
    }
    return new MarketInput(key, all, linesOfFile, lineEnd);
  }

  /** The line that an editor shows with {@code number}. */
  public MarketLine line(int number) {
    return lines.get(number - 1);
  }

  /** Whether the file has that line too. If not, the test made it. */
  public boolean isFromFile(int number) {
    return number <= linesOfFile.size() && linesOfFile.get(number - 1).equals(line(number));
  }

  /** The first field in the {@code text} of a line. */
  public String id(String text) {
    return StringUtils.substringBefore(text, key.contract().separator());
  }

  public Path writeTo(Path file) throws IOException {
    String bytes = lines.stream().map(line -> line.bytes() + lineEnd).collect(joining());
    return Files.writeString(file, bytes, ISO_8859_1);
  }

  private static MarketLine keyed(String bytes, Entry row, MarketKey key) {
    String name = key.reasons().get(row.kind());
    RejectReason reason = name == null ? null : RejectReason.valueOf(name);
    Milestone milestone =
        switch (row.kind()) {
          case "RESENT" -> Milestone.DUPLICATES;
          case "LAST_MINUTE", "NEGATIVE_AND_NO_TIME" -> Milestone.BUSINESS_RULES;
          default -> reason == null ? Milestone.GOOD_LINES : Milestone.of(reason);
        };
    return new MarketLine(bytes, row.kind(), milestone, reason, row.values());
  }
}
