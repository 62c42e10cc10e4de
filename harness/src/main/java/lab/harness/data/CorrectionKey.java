package lab.harness.data;

import java.util.List;

/** A file of corrections, and the published table before and after them. */
public record CorrectionKey(
    List<Entry> rows, CorrectionTotals totals, List<List<String>> before, List<List<String>> after)
    implements Listing {
  /** The rows of the table after and before, and the lines and rows of the file. */
  public record CorrectionTotals(long after, long before, long lines, long rows) {}
}
