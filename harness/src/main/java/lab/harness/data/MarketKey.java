package lab.harness.data;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the generator put in a marketplace file.
 *
 * @param reasons of each kind of row that is rejected
 * @param ownContract a student's own, or null for the stock contract
 */
public record MarketKey(
    String deliveryDate,
    List<Entry> rows,
    MarketTotals totals,
    Map<String, String> reasons,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable MarketContract ownContract)
    implements Listing {
  public record MarketTotals(long clean, long lines, long rejected, long rows) {}

  /** The contract that the file follows. */
  public MarketContract contract() {
    return ownContract == null ? MarketContract.STOCK : ownContract;
  }

  public LocalDate delivered() {
    return LocalDate.parse(deliveryDate);
  }

  public boolean isRejected(Entry row) {
    return reasons.containsKey(row.kind());
  }
}
