package lab.harness.data;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** What the generator put in a marketplace file. {@code reasons} has each rejected kind. */
public record MarketKey(String deliveryDate, List<Entry> rows, Map<String, String> reasons)
    implements Listing {
  public LocalDate delivered() {
    return LocalDate.parse(deliveryDate);
  }

  public boolean isRejected(Entry row) {
    return reasons.containsKey(row.kind());
  }
}
