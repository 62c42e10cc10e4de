package lab.generator.partner;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lab.generator.plan.Plan;
import lab.generator.random.SeededRandom;
import lab.generator.random.ShopData;
import lab.harness.data.PartnerKey.Fault;

/** Makes one day's orders in the order that they came in, and puts the wanted faults in them. */
final class PartnerRowMaker {
  static final List<String> COLUMNS =
      List.of("order_id", "customer_id", "product_id", "qty", "order_ts", "status", "channel");
  static final int QTY = COLUMNS.indexOf("qty");
  private static final int ORDER_TS = COLUMNS.indexOf("order_ts");

  /** No word sorts after "two", so that it is what {@code max("qty")} returns. */
  private static final List<String> WORDS = List.of("two", "one", "two", "three");

  private final ShopData shop;
  private final SeededRandom random;
  private final LocalDate day;
  private final String dayText;
  private final int rows;
  private final int firstId;
  private int made;
  private int words;
  private int shortRows;
  private int longRows;
  private int futureRows;

  PartnerRowMaker(ShopData shop, SeededRandom random, LocalDate day, int rows) {
    this.shop = shop;
    this.random = random;
    this.day = day;
    this.rows = rows;
    dayText = day + " ";
    firstId = random.between(100_000, 899_999);
  }

  List<String> next(Set<Fault> faults) {
    double shareOfDay = (made + random.between(0, 999) / 1000.0) / rows;
    String time = time(ShopData.timeOfDay(shareOfDay));
    List<String> fields = new ArrayList<>(COLUMNS.size());
    fields.add("o" + (firstId + made++));
    fields.add(random.pickSkewed(shop.customers()));
    fields.add(random.pickSkewed(shop.products()));
    fields.add(random.pickSkewed(ShopData.QUANTITIES));
    fields.add(dayText + time);
    fields.add(random.pickSkewed(ShopData.STATUSES));
    fields.add(random.pickSkewed(ShopData.CHANNELS));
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

  /** Cycles through the widths, so that even a few broken rows have several. */
  private void cut(List<String> fields, boolean keepTimestamp) {
    int width = COLUMNS.size() - 1 - shortRows++ % (keepTimestamp ? 2 : 3);
    fields.subList(width, fields.size()).clear();
  }

  private void extend(List<String> fields) {
    fields.addAll(
        switch (longRows++ % 3) {
          case 0 -> List.of(""); // A trailing comma, which Java's String.split does not count.
          case 1 -> List.of("gift", random.pick(shop.coupons()));
          default -> List.of(random.pick(shop.coupons()));
        });
  }

  private String impossible(String time) {
    return switch (random.between(0, 2)) {
      case 0 -> day.getYear() + "-02-30 " + time;
      case 1 -> day.getYear() + "-13-" + random.between(13, 28) + " " + time;
      default -> dayText + random.between(25, 29) + time.substring(2);
    };
  }

  /** The first few are on the boundary: the first second after the delivery date. */
  private String future(String time) {
    return futureRows++ < Plan.MIN_ROWS_PER_RULE
        ? day.plusDays(1) + " " + time(LocalTime.MIDNIGHT)
        : day.plusDays(random.between(2, 400)) + " " + time;
  }

  private static String time(LocalTime time) {
    return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
  }
}
