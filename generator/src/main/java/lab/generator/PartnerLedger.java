package lab.generator;

import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The bookkeeping behind a partner file's key: which line got which fault, and the totals. */
final class PartnerLedger {
  /** {@code line} counts from 1, and the header is line 1. */
  record FaultyRow(long line, String orderId, int fields, Set<Fault> faults, String reason) {}

  private final DatasetWriter out;
  private final Map<Fault, Long> byFault = new EnumMap<>(Fault.class);
  private final Map<String, Long> byReason = new TreeMap<>();
  private final Map<Integer, Long> byWidth = new TreeMap<>();
  private final Map<Integer, Long> corruptByWidth = new TreeMap<>();
  private final Map<String, String> firstRow = new LinkedHashMap<>();
  private long rows;
  private long quantitySum;
  private int largestQuantity;
  private String lastQuantityText = "";

  PartnerLedger(DatasetWriter out) throws IOException {
    this.out = out;
    out.startList("faulty");
  }

  /** Enters a row whose {@code fields} are in the contract's order. */
  void enter(List<String> fields, Set<Fault> faults) throws IOException {
    if (rows++ == 0) {
      for (int i = 0; i < Math.min(fields.size(), PartnerRows.COLUMNS.size()); i++) {
        firstRow.put(PartnerRows.COLUMNS.get(i), fields.get(i));
      }
    }
    byWidth.merge(fields.size(), 1L, Long::sum);
    enterQuantity(fields.get(PartnerRows.QTY), faults);
    if (faults.isEmpty()) {
      return;
    }
    Fault first = Collections.min(faults);
    faults.forEach(fault -> byFault.merge(fault, 1L, Long::sum));
    byReason.merge(first.reason, 1L, Long::sum);
    if (first.corrupts) {
      corruptByWidth.merge(fields.size(), 1L, Long::sum);
    }
    out.item(new FaultyRow(rows + 1, fields.get(0), fields.size(), faults, first.reason));
  }

  private void enterQuantity(String text, Set<Fault> faults) {
    if (text.compareTo(lastQuantityText) > 0) {
      lastQuantityText = text;
    }
    if (!faults.contains(Fault.BAD_QUANTITY) && !faults.contains(Fault.EMPTY_QUANTITY)) {
      int quantity = Integer.parseInt(text);
      quantitySum += quantity;
      largestQuantity = Math.max(largestQuantity, quantity);
    }
  }

  void close() throws IOException {
    out.endList();
    out.answer("firstRow", firstRow);
    out.answer("lastQuantityText", lastQuantityText);
    out.answer("byWidth", byWidth);
    out.answer("corruptByWidth", corruptByWidth);
    out.answer("byReason", byReason);
    out.answer("totals", totals());
  }

  private Map<String, Long> totals() {
    long corrupt = sum(corruptByWidth);
    long rejected = sum(byReason);
    long wrongWidth = count(Fault.TOO_FEW_FIELDS) + count(Fault.TOO_MANY_FIELDS);
    Map<String, Long> totals = new LinkedHashMap<>();
    totals.put("rows", rows);
    totals.put("tooFewFields", count(Fault.TOO_FEW_FIELDS));
    totals.put("tooManyFields", count(Fault.TOO_MANY_FIELDS));
    totals.put("wrongWidth", wrongWidth);
    totals.put("rightWidth", rows - wrongWidth);
    totals.put("badQuantity", count(Fault.BAD_QUANTITY));
    totals.put("badTimestamp", count(Fault.BAD_TIMESTAMP));
    totals.put("corrupt", corrupt);
    totals.put("survivors", rows - corrupt);
    totals.put("emptyQuantity", count(Fault.EMPTY_QUANTITY));
    totals.put("zeroQuantity", count(Fault.ZERO_QUANTITY));
    totals.put("negativeQuantity", count(Fault.NEGATIVE_QUANTITY));
    totals.put("futureTimestamp", count(Fault.FUTURE_TIMESTAMP));
    totals.put("breaksRule", rejected - corrupt);
    totals.put("rejected", rejected);
    totals.put("clean", rows - rejected);
    totals.put("quantitySum", quantitySum);
    totals.put("largestQuantity", (long) largestQuantity);
    return totals;
  }

  private long count(Fault fault) {
    return byFault.getOrDefault(fault, 0L);
  }

  private static long sum(Map<?, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }
}
