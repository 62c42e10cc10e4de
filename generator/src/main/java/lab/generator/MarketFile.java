package lab.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import lab.generator.Town.Person;

/** One night's orders from the capstone's marketplace, under the contract in LAB.md. */
record MarketFile(String name, long seed, Town town, LocalDate day, Night night)
    implements Dataset {
  private static final List<String> HEADER =
      List.of("order_id", "customer", "postcode", "product", "qty", "price", "ordered_at");
  private static final int QTY = HEADER.indexOf("qty");
  private static final int PRICE = HEADER.indexOf("price");
  private static final int TIME = HEADER.indexOf("ordered_at");
  private static final DateTimeFormatter GERMAN =
      DateTimeFormatter.ofPattern("dd.MM.yyyy HH:mm", Locale.ROOT);
  private static final DateTimeFormatter AS_SPARK_SHOWS =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

  enum Night {
    /** Lacks some of what the contract allows for, as any one file does. */
    SAMPLE,
    USUAL,
    /** Exactly on the contract's limit on rejects, and with Windows line ends. */
    ON_THE_LIMIT,
    /** One good row short of that. */
    BAD
  }

  static List<Dataset> all(long seed, Town town) {
    LocalDate day = LocalDate.of(2026, 11, 16);
    return List.of(
        new MarketFile("market/sample", seed, town, day, Night.SAMPLE),
        new MarketFile("market/unseen/night-1", seed, town, day.plusDays(1), Night.USUAL),
        new MarketFile("market/unseen/night-2", seed, town, day.plusDays(2), Night.ON_THE_LIMIT),
        new MarketFile("market/unseen/night-3", seed, town, day.plusDays(3), Night.BAD));
  }

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    Dice dice = new Dice(seed, name);
    if (night == Night.ON_THE_LIMIT) {
      out.endLinesWith("\r\n");
    }
    out.answer("deliveryDate", day.toString());
    Listing<MarketRow> rows = new Listing<>(out, ";", HEADER);
    List<String> cleanIds = new ArrayList<>();
    Deque<String> rejectedIds = new ArrayDeque<>();
    Map<String, String> reasons = new TreeMap<>();
    int next = dice.between(100_000, 899_999);
    for (MarketRow kind : kinds(dice)) {
      if (kind == MarketRow.BLANK) {
        rows.skip(" ".repeat(next % 2 * 3));
        continue;
      }
      String id =
          switch (kind) {
            case DUPLICATE -> dice.pick(cleanIds);
            case RESENT -> rejectedIds.pop();
            default -> "M" + next++;
          };
      write(rows, kind, id, dice);
      if (kind.reason == null) {
        cleanIds.add(id);
      } else {
        reasons.put(kind.name(), kind.reason);
        if (kind != MarketRow.DUPLICATE) {
          rejectedIds.push(id);
        }
      }
    }
    rows.close(Map.of("clean", (long) cleanIds.size(), "rejected", rows.count(MarketRow.REJECTED)));
    out.answer("reasons", reasons);
  }

  private List<MarketRow> kinds(Dice dice) {
    List<MarketRow> kinds = dice.copies(1, night == Night.BAD ? 2 : 3, MarketRow.REJECTED);
    kinds.addAll(dice.copies(2, 2, MarketRow.AWKWARD));
    if (night == Night.SAMPLE) {
      kinds.removeAll(MarketRow.NOT_IN_THE_SAMPLE);
    } else {
      kinds.addAll(dice.copies(3, 6, List.of(MarketRow.BLANK)));
    }
    // The rows that a DUPLICATE and the two RESENT can repeat come first.
    List<MarketRow> all =
        new ArrayList<>(List.of(MarketRow.PLAIN, MarketRow.ZERO, MarketRow.SHORT));
    long rejected = 2 + kinds.stream().filter(MarketRow.REJECTED::contains).count();
    long clean = 1 + kinds.stream().filter(MarketRow.AWKWARD::contains).count();
    int plain =
        (int) (3 * rejected - clean)
            + switch (night) {
              // Room for a job to reject some good rows, and be told which, without refusing.
              case SAMPLE, USUAL -> dice.between(25, 70);
              case ON_THE_LIMIT -> 0;
              case BAD -> -1;
            };
    kinds.addAll(dice.copies(plain, plain, List.of(MarketRow.PLAIN)));
    all.addAll(dice.shuffled(kinds));
    return all;
  }

  private void write(Listing<MarketRow> rows, MarketRow kind, String id, Dice dice)
      throws IOException {
    Person person = kind == MarketRow.LATIN_1 ? town.withUmlaut(dice) : town.anyone(dice);
    String postcode =
        kind == MarketRow.LEADING_ZERO
            ? "0" + dice.between(1_000, 9_999)
            : Integer.toString(dice.between(10_000, 99_999));
    String product =
        person.product()
            + (kind == MarketRow.QUOTED ? " " + dice.between(10, 32) + "\"; blau" : "");
    String qty = dice.pickSkewed(Shop.QUANTITIES);
    int cents = dice.between(199, 19_999) + (kind == MarketRow.GROUPED_PRICE ? 100_000 : 0);
    BigDecimal price = BigDecimal.valueOf(cents, 2);
    LocalDateTime time =
        switch (kind) {
          case LAST_MINUTE -> day.atTime(23, 59);
          case FUTURE -> day.plusDays(1).atStartOfDay();
          default -> day.atTime(Shop.timeOfDay(dice.between(0, 999) / 1000.0)).withSecond(0);
        };
    String typedPrice = String.format(Locale.GERMANY, "%,.2f", price);
    List<String> fields =
        new ArrayList<>(
            List.of(id, person.name(), postcode, product, qty, typedPrice, GERMAN.format(time)));
    spoil(fields, kind, dice);
    List<String> meant =
        List.of(
            id,
            person.name(),
            postcode,
            product,
            qty,
            price.toPlainString(),
            AS_SPARK_SHOWS.format(time));
    rows.add(
        kind,
        kind.reason == null ? meant : List.of(id),
        rows.line(fields),
        kind == MarketRow.LATIN_1 ? ISO_8859_1 : UTF_8);
  }

  private static void spoil(List<String> fields, MarketRow kind, Dice dice) {
    switch (kind) {
      case SHORT -> fields.subList(dice.between(4, 6), fields.size()).clear();
      case LONG -> fields.add(dice.pick(List.of("", "Geschenk")));
      case WORD_QUANTITY -> fields.set(QTY, dice.pick(List.of("zwei", "drei", "1 Paar")));
      case EMPTY_TEXT -> fields.set(dice.between(1, QTY - 1), "");
      case EMPTY_QUANTITY -> fields.set(QTY, "");
      case DOT_PRICE -> fields.set(PRICE, fields.get(PRICE).replace(',', '.'));
      case IMPOSSIBLE_TIME -> fields.set(TIME, "31.09" + fields.get(TIME).substring(5));
      case ZERO -> fields.set(QTY, "0");
      case NEGATIVE -> fields.set(QTY, "-" + fields.get(QTY));
      case NEGATIVE_AND_NO_TIME -> {
        spoil(fields, MarketRow.NEGATIVE, dice);
        fields.set(TIME, fields.get(TIME).split(" ")[0]);
      }
      default -> {}
    }
  }
}
