package lab.harness.data;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;

/** What the generator put in a partner file. docs/data.md describes each field. */
public record PartnerKey(
    String deliveryDate,
    List<String> header,
    List<FaultyRow> faulty,
    Map<String, String> firstRow,
    String lastQuantityText,
    SortedMap<Integer, Long> byWidth,
    SortedMap<Integer, Long> corruptByWidth,
    SortedMap<String, Long> byReason,
    Totals totals) {

  public enum Fault {
    TOO_FEW_FIELDS,
    TOO_MANY_FIELDS,
    BAD_QUANTITY,
    BAD_TIMESTAMP,
    EMPTY_QUANTITY,
    ZERO_QUANTITY,
    NEGATIVE_QUANTITY,
    FUTURE_TIMESTAMP
  }

  public record FaultyRow(int line, String orderId, List<Fault> faults, String reason) {
    public boolean has(Fault... anyOf) {
      return List.of(anyOf).stream().anyMatch(faults::contains);
    }

    public boolean isCorrupt() {
      return has(
          Fault.TOO_FEW_FIELDS, Fault.TOO_MANY_FIELDS, Fault.BAD_QUANTITY, Fault.BAD_TIMESTAMP);
    }
  }

  public record Totals(
      long rows,
      long wrongWidth,
      long rightWidth,
      long badQuantity,
      long badTimestamp,
      long corrupt,
      long survivors,
      long emptyQuantity,
      long breaksRule,
      long rejected,
      long clean,
      long quantitySum,
      long largestQuantity) {}

  public LocalDate delivered() {
    return LocalDate.parse(deliveryDate);
  }

  /** The ids of the faulty rows that are {@code wanted}, sorted as text. */
  public List<String> ids(Predicate<FaultyRow> wanted) {
    return faulty.stream().filter(wanted).map(FaultyRow::orderId).sorted().toList();
  }
}
