package lab.harness.data;

import java.util.List;

/** What the generator put in a file of orders with notes. */
public record NotesKey(List<Entry> rows, NoteTotals totals) implements Listing {
  /** {@code parsed} is the number of rows that a multiLine read gives. */
  public record NoteTotals(long lines, long parsed, long rows) {}
}
