package lab.quarantine.validate;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds up a file's number columns, to see whether its first or last row holds the sums of the
 * others. Amounts are whole ten-thousandths, so that the order of adding cannot change a sum.
 */
final class ColumnSums implements Serializable {
  static final long ONE = 10_000;

  private static final long serialVersionUID = 1;
  private static final double ROUNDING = 0.001;
  private static final int MANY_ADDENDS = 10;

  /** How much a row looks like totals. The less it does, the more its numbers must prove. */
  enum Look {
    /** Its label is a word such as Total. */
    TOTALS_LABEL(1),
    /** Apart from numbers, it has one label at most, and an empty column. */
    GAPS(2),
    ORDINARY(3);

    private final int minAddends;

    Look(int minAddends) {
      this.minAddends = minAddends;
    }
  }

  /** A row that has numbers, with its amount in each column. */
  record Candidate(long line, long[] amounts, Look look) implements Serializable {}

  private final long[] sums;
  private final long[] addends;
  private long unreadableRows;
  private @Nullable Candidate first;
  private @Nullable Candidate last;

  ColumnSums(int width) {
    sums = new long[width];
    addends = new long[width];
  }

  void add(int column, long amount) {
    sums[column] += amount;
    addends[column] += amount == 0 ? 0 : 1;
  }

  void addUnreadableRow() {
    unreadableRows++;
  }

  /** Only the first and the last candidate are kept. */
  void addCandidate(@Nullable Candidate row) {
    first = first == null ? row : first;
    last = row == null ? last : row;
  }

  boolean hasCandidate() {
    return first != null;
  }

  void addAll(ColumnSums later) {
    Arrays.setAll(sums, i -> sums[i] + later.sums[i]);
    Arrays.setAll(addends, i -> addends[i] + later.addends[i]);
    unreadableRows += later.unreadableRows;
    addCandidate(later.first);
    addCandidate(later.last);
  }

  /** The line of the totals row, if there is one. */
  long[] totalsLines() {
    return Stream.of(last, first)
        .filter(row -> row != null && holdsTheSums(row))
        .mapToLong(Candidate::line)
        .limit(1)
        .toArray();
  }

  private boolean holdsTheSums(Candidate row) {
    long numbers = LongStream.of(row.amounts()).filter(amount -> amount != 0).count();
    long matches = IntStream.range(0, sums.length).filter(column -> isSum(row, column)).count();
    return row.look() == Look.ORDINARY ? 2 * matches > numbers : matches > 0;
  }

  private boolean isSum(Candidate row, int column) {
    long amount = row.amounts()[column];
    long others = addends[column] - 1;
    // A column of 1, 2 and 3 adds up by chance.
    long tooSmall = row.look() == Look.TOTALS_LABEL ? 0 : 3 * ONE;
    if (Math.abs(amount) <= tooSmall || others < row.look().minAddends) {
      return false;
    }
    // The sender's total includes the rows that cannot be read here.
    double missing = others < MANY_ADDENDS ? 0 : Math.min(0.5, 2.0 * unreadableRows / others);
    return Math.abs((double) (sums[column] - amount) / amount - 1) <= ROUNDING + missing;
  }
}
