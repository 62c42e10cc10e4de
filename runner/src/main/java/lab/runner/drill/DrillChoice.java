package lab.runner.drill;

import java.util.Objects;
import lab.harness.trace.SparkAnswer;
import org.jspecify.annotations.Nullable;

/** Something that Spark might do in a drill. */
public sealed interface DrillChoice {

  /** A few plain words. */
  String text();

  /** Whether this is what Spark did. */
  boolean matches(SparkAnswer answer);

  /** It counts, collects or writes this many rows. */
  record GivesRows(int rows) implements DrillChoice {
    @Override
    public String text() {
      return rows + (rows == 1 ? " row" : " rows");
    }

    @Override
    public boolean matches(SparkAnswer answer) {
      return answer instanceof SparkAnswer.RowCount count && count.rows() == rows
          || answer instanceof SparkAnswer.Table table && table.rows() == rows;
    }
  }

  /** The column at this {@code index} gets this type, written as in a DDL string. */
  record GivesType(int index, String text) implements DrillChoice {
    @Override
    public boolean matches(SparkAnswer answer) {
      return answer instanceof SparkAnswer.ColumnTypes schema
          && schema.types().get(index).equals(text);
    }
  }

  /** The first row starts with this value. */
  record GivesValue(@Nullable String value) implements DrillChoice {
    @Override
    public String text() {
      return String.valueOf(value);
    }

    @Override
    public boolean matches(SparkAnswer answer) {
      return answer instanceof SparkAnswer.Table table
          && table.rows() > 0
          && Objects.equals(table.first().get(0).get(0), value);
    }
  }

  /** It throws an exception. */
  record Throws() implements DrillChoice {
    @Override
    public String text() {
      return "it throws";
    }

    @Override
    public boolean matches(SparkAnswer answer) {
      return answer instanceof SparkAnswer.Thrown;
    }
  }
}
