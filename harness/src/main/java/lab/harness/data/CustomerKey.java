package lab.harness.data;

import java.util.List;

/** What the generator put in a customer list. */
public record CustomerKey(List<Entry> rows, Totals totals, List<Arrival> inbox) implements Listing {
  public record Totals(long lines, long rows) {}

  /** A name under which a file might arrive. */
  public record Arrival(String name, boolean skipped) {}
}
