package lab.generator;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes one day's orders in the order that they came in, and puts the wanted faults in them. */
final class PartnerRows {
  static final List<String> COLUMNS =
      List.of("order_id", "customer_id", "product_id", "qty", "order_ts", "status", "channel");
  static final int QTY = COLUMNS.indexOf("qty");
  private static final int ORDER_TS = COLUMNS.indexOf("order_ts");

  /** No word sorts after "two", so that it is what {@code max("qty")} returns. */
  private static final List<String> WORDS = List.of("two", "one", "two", "three");

  private final Shop shop;
  private final Dice dice;
  private final LocalDate day;
  private final String dayText;
  private final int rows;
  private final int firstId;
  private int made;
  private int words;
  private int shortRows;
  private int longRows;
  private int futureRows;

  PartnerRows(Shop shop, Dice dice, LocalDate day, int rows) {
    this.shop = shop;
    this.dice = dice;
    this.day = day;
    this.rows = rows;
    dayText = day + " ";
    firstId = dice.between(100_000, 899_999);
  }

  List<String> next(Set<Fault> faults) {
    double shareOfDay = (made + dice.between(0, 999) / 1000.0) / rows;
    String time = time(Shop.timeOfDay(shareOfDay));
    List<String> fields = new ArrayList<>(COLUMNS.size());
    fields.add("o" + (firstId + made++));
    fields.add(dice.pickSkewed(shop.customers()));
    fields.add(dice.pickSkewed(shop.products()));
    fields.add(dice.pickSkewed(Shop.QUANTITIES));
    fields.add(dayText + time);
    fields.add(dice.pickSkewed(Shop.STATUSES));
    fields.add(dice.pickSkewed(Shop.CHANNELS));
    for (Fault fault : faults) {
      switch (fault) {
        case TOO_FEW_FIELDS -> cut(fields, faults.contains(Fault.BAD_TIMESTAMP));
        case TOO_MANY_FIELDS -> extend(fields);
        case BAD_QUANTITY -> fields.set(QTY, WORDS.get(words++ % WORDS.size()));
        case BAD_TIMESTAMP -> fields.set(ORDER_TS, impossible(time));
        case EMPTY_QUANTITY -> fields.set(QTY, "");
        case ZERO_QUANTITY -> fields.set(QTY, "0");
        case NEGATIVE_QUANTITY -> fields.set(QTY, "-" + fields.get(QTY));
        case FUTURE_TIMESTAMP -> fields.set(ORDER_TS, future(time));
      }
    }
    return fields;
  }

  /** Widths take turns, so that even a few broken rows show several. */
  private void cut(List<String> fields, boolean keepTimestamp) {
    int width = COLUMNS.size() - 1 - shortRows++ % (keepTimestamp ? 2 : 3);
    fields.subList(width, fields.size()).clear();
  }

  private void extend(List<String> fields) {
    fields.addAll(
        switch (longRows++ % 3) {
          case 0 -> List.of(""); // A trailing comma, which Java's String.split does not count.
          case 1 -> List.of("gift", dice.pick(shop.coupons()));
          default -> List.of(dice.pick(shop.coupons()));
        });
  }

  private String impossible(String time) {
    return switch (dice.between(0, 2)) {
      case 0 -> day.getYear() + "-02-30 " + time;
      case 1 -> day.getYear() + "-13-" + dice.between(13, 28) + " " + time;
      default -> dayText + dice.between(25, 29) + time.substring(2);
    };
  }

  /** The first few stand on the boundary: the first second after the delivery date. */
  private String future(String time) {
    return futureRows++ < Plan.FEWEST_OF_A_RULE
        ? day.plusDays(1) + " " + time(LocalTime.MIDNIGHT)
        : day.plusDays(dice.between(2, 400)) + " " + time;
  }

  private static String time(LocalTime time) {
    return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
  }
}
