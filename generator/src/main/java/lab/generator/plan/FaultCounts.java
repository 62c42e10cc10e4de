package lab.generator.plan;

/**
 * How many rows of {@code partner/orders.csv} get each fault.
 *
 * @param broken rows with too few or too many fields
 * @param badQuantity broken rows that also hold a word such as {@code two}
 * @param badTimestamp other broken rows that also hold an impossible time
 * @param empty rows that parse, with no quantity
 * @param zero rows that parse, with quantity 0
 * @param negative rows that parse, with a quantity below 0
 * @param future rows that parse, dated after the delivery; some are also empty or negative
 */
public record FaultCounts(
    int broken, int badQuantity, int badTimestamp, int empty, int zero, int negative, int future) {

  /** The lesson's proportions for a file of {@code rows} rows, {@code broken} of them broken. */
  public static FaultCounts scaled(int rows, int broken) {
    int badValues = (int) Math.max(1, broken * 60L / 440);
    return new FaultCounts(
        broken,
        badValues,
        badValues,
        share(50, rows),
        share(30, rows),
        share(70, rows),
        share(45, rows));
  }

  /** The lesson's proportions for a file of {@code rows} rows. */
  public static FaultCounts scaled(int rows) {
    return scaled(rows, share(440, rows));
  }

  private static int share(long ofLessonRows, int rows) {
    return (int) Math.max(Plan.MIN_ROWS_PER_RULE, ofLessonRows * rows / Plan.LESSON_ROWS);
  }
}
