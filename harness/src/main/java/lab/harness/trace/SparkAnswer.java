package lab.harness.trace;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What real Spark answered in an {@link Experiment}. */
public sealed interface SparkAnswer extends Serializable {
  /** The result of {@code count()}, or the number of rows that a write left on the disk. */
  record RowCount(long rows) implements SparkAnswer {}

  /**
   * The rows that were shown or collected.
   *
   * @param first at most twenty of them, each value as text or null
   */
  record Table(List<String> columns, List<List<@Nullable String>> first, long rows)
      implements SparkAnswer {}

  /** The names of the columns, and their types as a DDL string writes them. */
  record ColumnTypes(List<String> names, List<String> types) implements SparkAnswer {}

  /**
   * Spark threw an exception.
   *
   * @param conditions Spark's error conditions along the chain of causes, outermost first
   * @param message the start of the innermost cause's message, without its condition
   */
  record Thrown(List<String> conditions, String message) implements SparkAnswer {}
}
