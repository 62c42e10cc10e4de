package lab.harness.data;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** What the generator put in a marketplace file. {@code reasons} has each rejected kind. */
public record MarketKey(
    String deliveryDate, List<Entry> rows, MarketTotals totals, Map<String, String> reasons)
    implements Listing {
  public record MarketTotals(long clean, long lines, long rejected, long rows) {}

  /** The contract that the file follows. */
  public MarketContract contract() {
    return MarketContract.STOCK;
  }

  public LocalDate delivered() {
    return LocalDate.parse(deliveryDate);
  }

  public boolean isRejected(Entry row) {
    return reasons.containsKey(row.kind());
  }
}
