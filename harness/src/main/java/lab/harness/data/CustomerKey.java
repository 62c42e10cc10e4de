package lab.harness.data;

import java.util.List;

/** What the generator put in a customer list. */
public record CustomerKey(List<Entry> rows, LineTotals totals, List<Arrival> inbox)
    implements Listing {

  /** A name under which a file might arrive. */
  public record Arrival(String name, boolean skipped) {}
}
