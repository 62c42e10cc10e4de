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

  /** What can be wrong with a row. If it has several faults, the first here gives its reason. */
  public enum Fault {
    TOO_FEW_FIELDS("WRONG_FIELD_COUNT", true),
    TOO_MANY_FIELDS("WRONG_FIELD_COUNT", true),
    BAD_QUANTITY("BAD_VALUE", true),
    BAD_TIMESTAMP("BAD_VALUE", true),
    EMPTY_QUANTITY("EMPTY_QUANTITY", false),
    ZERO_QUANTITY("NON_POSITIVE_QUANTITY", false),
    NEGATIVE_QUANTITY("NON_POSITIVE_QUANTITY", false),
    FUTURE_TIMESTAMP("FUTURE_TIMESTAMP", false);

    private final String reason;
    private final boolean corrupts;

    Fault(String reason, boolean corrupts) {
      this.reason = reason;
      this.corrupts = corrupts;
    }

    /** The reason that exercise 12 gives a row with this fault. */
    public String reason() {
      return reason;
    }

    /** Whether Spark cannot parse the row. With any other fault it parses, and breaks a rule. */
    public boolean corrupts() {
      return corrupts;
    }
  }

  /** {@code line} counts from 1, and the header is line 1. */
  public record FaultyRow(int line, String orderId, int fields, List<Fault> faults, String reason) {
    public boolean has(Fault... anyOf) {
      return List.of(anyOf).stream().anyMatch(faults::contains);
    }

    public boolean isCorrupt() {
      return faults.stream().anyMatch(Fault::corrupts);
    }
  }

  public record Totals(
      long rows,
      long tooFewFields,
      long tooManyFields,
      long wrongWidth,
      long rightWidth,
      long badQuantity,
      long badTimestamp,
      long corrupt,
      long survivors,
      long emptyQuantity,
      long zeroQuantity,
      long negativeQuantity,
      long futureTimestamp,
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
