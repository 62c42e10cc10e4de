package lab.generator.partner;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import lab.generator.write.DatasetWriter;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;
import lab.harness.data.PartnerKey.FaultyRow;
import lab.harness.data.PartnerKey.Totals;

/** Builds a partner file's key while the file is written: each line's faults, and the totals. */
final class PartnerKeyBuilder {

  private final DatasetWriter out;
  private final Map<Fault, Long> byFault = new EnumMap<>(Fault.class);
  private final SortedMap<String, Long> byReason = new TreeMap<>();
  private final SortedMap<Integer, Long> byWidth = new TreeMap<>();
  private final SortedMap<Integer, Long> corruptByWidth = new TreeMap<>();
  private final Map<String, String> firstRow = new LinkedHashMap<>();
  private int rows;
  private long quantitySum;
  private int largestQuantity;
  private String lastQuantityText = "";

  PartnerKeyBuilder(DatasetWriter out) throws IOException {
    this.out = out;
    out.startList("faulty");
  }

  /** Adds a row whose {@code fields} are in the contract's order. */
  void add(List<String> fields, Set<Fault> faults) throws IOException {
    if (rows++ == 0) {
      for (int i = 0; i < Math.min(fields.size(), PartnerRowMaker.COLUMNS.size()); i++) {
        firstRow.put(PartnerRowMaker.COLUMNS.get(i), fields.get(i));
      }
    }
    byWidth.merge(fields.size(), 1L, Long::sum);
    addQuantity(fields.get(PartnerRowMaker.QTY), faults);
    if (faults.isEmpty()) {
      return;
    }
    Fault first = Collections.min(faults);
    faults.forEach(fault -> byFault.merge(fault, 1L, Long::sum));
    byReason.merge(first.reason(), 1L, Long::sum);
    if (first.corrupts()) {
      corruptByWidth.merge(fields.size(), 1L, Long::sum);
    }
    out.item(
        new FaultyRow(rows + 1, fields.get(0), fields.size(), List.copyOf(faults), first.reason()));
  }

  private void addQuantity(String text, Set<Fault> faults) {
    if (text.compareTo(lastQuantityText) > 0) {
      lastQuantityText = text;
    }
    if (!faults.contains(Fault.BAD_QUANTITY) && !faults.contains(Fault.EMPTY_QUANTITY)) {
      int quantity = Integer.parseInt(text);
      quantitySum += quantity;
      largestQuantity = Math.max(largestQuantity, quantity);
    }
  }

  PartnerKey build(LocalDate deliveryDate, List<String> header) throws IOException {
    out.endList();
    return new PartnerKey(
        deliveryDate.toString(),
        header,
        List.of(),
        firstRow,
        lastQuantityText,
        byWidth,
        corruptByWidth,
        byReason,
        totals());
  }

  private Totals totals() {
    long corrupt = sum(corruptByWidth);
    long rejected = sum(byReason);
    long wrongWidth = count(Fault.TOO_FEW_FIELDS) + count(Fault.TOO_MANY_FIELDS);
    return new Totals(
        rows,
        count(Fault.TOO_FEW_FIELDS),
        count(Fault.TOO_MANY_FIELDS),
        wrongWidth,
        rows - wrongWidth,
        count(Fault.BAD_QUANTITY),
        count(Fault.BAD_TIMESTAMP),
        corrupt,
        rows - corrupt,
        count(Fault.EMPTY_QUANTITY),
        count(Fault.ZERO_QUANTITY),
        count(Fault.NEGATIVE_QUANTITY),
        count(Fault.FUTURE_TIMESTAMP),
        rejected - corrupt,
        rejected,
        rows - rejected,
        quantitySum,
        largestQuantity);
  }

  private long count(Fault fault) {
    return byFault.getOrDefault(fault, 0L);
  }

  private static long sum(Map<?, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }
}
