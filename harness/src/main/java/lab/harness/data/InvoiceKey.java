package lab.harness.data;

import java.math.BigDecimal;
import java.util.List;

/** What the generator put in an invoice file. {@code misreadTotal} leaves the commas out. */
public record InvoiceKey(
    List<Entry> rows, LineTotals totals, BigDecimal total, BigDecimal misreadTotal)
    implements Listing {}
