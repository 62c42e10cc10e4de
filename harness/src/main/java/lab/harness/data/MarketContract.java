package lab.harness.data;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What the capstone's marketplace has promised about its files. The generator writes them by it,
 * and the capstone's tests follow it.
 *
 * @param columns in the file's order, with the order's id first; all but three are text
 * @param reasons in the order in which they apply; DUPLICATE is the last
 * @param quantityLimit the last quantity that is still good
 * @param dayLimit how many days from the delivery date a time is still good
 * @param rowsPerReject a delivery is refused if more than one row in this many is rejected
 */
public record MarketContract(
    String separator,
    List<String> columns,
    String quantityColumn,
    String priceColumn,
    String timeColumn,
    char decimalMark,
    char thousandsMark,
    String timePattern,
    List<RejectReason> reasons,
    int quantityLimit,
    int dayLimit,
    int rowsPerReject) {

  /** The contract in the lesson. */
  public static final MarketContract STOCK =
      new MarketContract(
          ";",
          List.of("order_id", "customer", "postcode", "product", "qty", "price", "ordered_at"),
          "qty",
          "price",
          "ordered_at",
          ',',
          '.',
          "dd.MM.yyyy HH:mm",
          List.of(
              RejectReason.BAD_ENCODING,
              RejectReason.WRONG_FIELD_COUNT,
              RejectReason.BAD_VALUE,
              RejectReason.NON_POSITIVE_QUANTITY,
              RejectReason.FUTURE_TIMESTAMP,
              RejectReason.DUPLICATE),
          1,
          0,
          4);

  /** Why a row goes to the quarantine. A contract has one on the quantity, and one on the time. */
  public enum RejectReason {
    BAD_ENCODING,
    WRONG_FIELD_COUNT,
    BAD_VALUE,
    NON_POSITIVE_QUANTITY,
    SMALL_QUANTITY,
    LARGE_QUANTITY,
    FUTURE_TIMESTAMP,
    STALE_TIMESTAMP,
    DUPLICATE
  }

  /** The business rule on the quantity. */
  public RejectReason quantityRule() {
    return ruleAmong(
        RejectReason.NON_POSITIVE_QUANTITY,
        RejectReason.SMALL_QUANTITY,
        RejectReason.LARGE_QUANTITY);
  }

  /** The business rule on the time. */
  public RejectReason timeRule() {
    return ruleAmong(RejectReason.FUTURE_TIMESTAMP, RejectReason.STALE_TIMESTAMP);
  }

  /** A quantity that breaks its rule by {@code steps}. */
  public int quantityPastLimit(int steps) {
    return quantityLimit + (quantityRule() == RejectReason.LARGE_QUANTITY ? steps : -steps);
  }

  /** The good time that is nearest to breaking its rule. */
  public LocalDateTime timeOnLimit(LocalDate delivered) {
    return timeRule() == RejectReason.STALE_TIMESTAMP
        ? delivered.minusDays(dayLimit).atStartOfDay()
        : delivered.plusDays(dayLimit).atTime(23, 59);
  }

  /** The time that breaks its rule by one minute. */
  public LocalDateTime timePastLimit(LocalDate delivered) {
    return timeOnLimit(delivered).plusMinutes(timeRule() == RejectReason.STALE_TIMESTAMP ? -1 : 1);
  }

  /** The type of {@code column} in the clean table, as DDL writes it. */
  public String type(String column) {
    return Map.of(quantityColumn, "INT", priceColumn, "DECIMAL(10,2)", timeColumn, "TIMESTAMP")
        .getOrDefault(column, "STRING");
  }

  /** A price as a file writes it. */
  public String spell(BigDecimal price) {
    return withOwnMarks(String.format(Locale.ROOT, "%,.2f", price));
  }

  /** A time as a file writes it. */
  public String spell(LocalDateTime time) {
    return DateTimeFormatter.ofPattern(timePattern, Locale.ROOT).format(time);
  }

  /** Turns a number such as {@code 1,234.56} into the same with the contract's marks. */
  public String withOwnMarks(String number) {
    return number
        .chars()
        .mapToObj(
            mark ->
                Character.toString(mark == '.' ? decimalMark : mark == ',' ? thousandsMark : mark))
        .collect(joining());
  }

  private RejectReason ruleAmong(RejectReason... rules) {
    return reasons.stream().filter(List.of(rules)::contains).findFirst().orElseThrow();
  }
}
