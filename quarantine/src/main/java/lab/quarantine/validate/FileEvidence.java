package lab.quarantine.validate;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import lab.quarantine.message.BadInput;
import lab.quarantine.value.SpellingClue;
import lab.quarantine.value.SpellingClue.Convention;
import lab.quarantine.value.SpellingCounts;
import org.jspecify.annotations.Nullable;

/**
 * What the records of a file show only together: how each column is spelled, which row holds the
 * totals, and whether the columns change their order. Each task collects this for its part of the
 * file. The parts add up to the same whole wherever the file was cut.
 */
public final class FileEvidence implements Serializable {
  /**
   * One more reading corrects the spellings. The sums are right only then, so totals need another.
   */
  public static final int MAX_REREADS = 2;

  private static final long serialVersionUID = 1;
  private static final SpellingCounts NO_CLUES = new SpellingCounts();

  private final @Nullable SpellingCounts[] spellings;
  private final ColumnSums sums;
  private long firstLine = Long.MAX_VALUE;
  private long lastLine;
  private long reorderedHeaderLine = Long.MAX_VALUE;

  /** How a value that gives a clue is read in a column. */
  interface Readings {
    Convention of(int column, SpellingClue clue);
  }

  /** The evidence of no records. */
  public FileEvidence(Schema schema) {
    spellings = new SpellingCounts[schema.width()];
    sums = new ColumnSums(schema.width());
  }

  /** Adds the evidence of a later part of the same file. */
  public void addAll(FileEvidence later) {
    for (int column = 0; column < spellings.length; column++) {
      if (later.spellings[column] != null) {
        countsToAddTo(column).addAll(later.counts(column));
      }
    }
    sums.addAll(later.sums);
    firstLine = Math.min(firstLine, later.firstLine);
    lastLine = Math.max(lastLine, later.lastLine);
    addReorderedHeader(later.reorderedHeaderLine);
  }

  /** Whether this part, which was read by what was {@code assumed}, must be read again. */
  public boolean isOutdated(FileEvidence assumed, FileEvidence whole) {
    Readings before = assumed.readings();
    Readings now = whole.readings();
    return !inThisPart(assumed.sums.totalsLines()).equals(inThisPart(whole.sums.totalsLines()))
        || IntStream.range(0, spellings.length)
            .anyMatch(
                i -> counts(i).clues().anyMatch(clue -> before.of(i, clue) != now.of(i, clue)));
  }

  /** Refuses a file whose later rows would be read into the wrong columns. */
  public void checkColumnOrder(String fileName) {
    if (reorderedHeaderLine != Long.MAX_VALUE) {
      throw new BadInput(
          "%s, line %d is a second header, with the columns in another order. Cut the file in two"
              + " above that line, and name both files.",
          fileName, reorderedHeaderLine);
    }
  }

  ColumnSums sums() {
    return sums;
  }

  Readings readings() {
    boolean commaFile =
        IntStream.range(0, spellings.length).anyMatch(i -> counts(i).hasDecimalCommas());
    return (column, clue) -> counts(column).reading(clue, commaFile);
  }

  void addClue(int column, SpellingClue clue) {
    countsToAddTo(column).add(clue);
  }

  void addLine(long line) {
    firstLine = Math.min(firstLine, line);
    lastLine = line;
  }

  void addReorderedHeader(long line) {
    reorderedHeaderLine = Math.min(reorderedHeaderLine, line);
  }

  private List<Long> inThisPart(long[] lines) {
    return LongStream.of(lines).filter(n -> n >= firstLine && n <= lastLine).boxed().toList();
  }

  private SpellingCounts counts(int column) {
    return Objects.requireNonNullElse(spellings[column], NO_CLUES);
  }

  private SpellingCounts countsToAddTo(int column) {
    if (spellings[column] == null) {
      spellings[column] = new SpellingCounts();
    }
    return counts(column);
  }
}
