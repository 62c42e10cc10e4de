package lab.harness.data;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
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
          List.of(RejectReason.values()),
          4);

  /** Why a row goes to the quarantine. */
  public enum RejectReason {
    BAD_ENCODING,
    WRONG_FIELD_COUNT,
    BAD_VALUE,
    NON_POSITIVE_QUANTITY,
    FUTURE_TIMESTAMP,
    DUPLICATE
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
}
