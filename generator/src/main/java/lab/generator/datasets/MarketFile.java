package lab.generator.datasets;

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
import java.util.stream.Stream;
import lab.generator.random.People;
import lab.generator.random.People.Person;
import lab.generator.random.SeededRandom;
import lab.generator.random.ShopData;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.MarketContract;
import lab.harness.data.MarketContract.RejectReason;
import lab.harness.data.MarketKey;
import lab.harness.data.MarketKey.MarketTotals;

/** One night's orders from the capstone's marketplace, under its {@code contract}. */
record MarketFile(
    String name, long seed, People people, MarketContract contract, LocalDate day, Night night)
    implements DatasetSpec {
  // A row is made in the stock contract's order of columns, and then put into its own.
  private static final int QTY = 4;
  private static final int PRICE = 5;
  private static final int TIME = 6;

  private static final DateTimeFormatter AS_SPARK_SHOWS =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

  enum Night {
    /** Has only some of the faults that the contract names, as a real sample would. */
    SAMPLE,
    USUAL,
    /** Exactly on the contract's limit on rejects, and with Windows line ends. */
    ON_THE_LIMIT,
    /** Has one good row fewer than the limit needs, so it must be refused. */
    BAD
  }

  static List<DatasetSpec> all(long seed, People people, MarketContract contract) {
    LocalDate day = LocalDate.of(2026, 11, 16);
    return List.of(
        new MarketFile("market/sample", seed, people, contract, day, Night.SAMPLE),
        new MarketFile(
            "market/unseen/night-1", seed, people, contract, day.plusDays(1), Night.USUAL),
        new MarketFile(
            "market/unseen/night-2", seed, people, contract, day.plusDays(2), Night.ON_THE_LIMIT),
        new MarketFile(
            "market/unseen/night-3", seed, people, contract, day.plusDays(3), Night.BAD));
  }

  @Override
  public MarketKey writeLines(DatasetWriter out) throws IOException {
    SeededRandom random = new SeededRandom(seed, name);
    if (night == Night.ON_THE_LIMIT) {
      out.endLinesWith("\r\n");
    }

    RowListWriter<MarketRowKind> rows =
        new RowListWriter<>(out, contract.separator(), contract.columns());
    List<String> cleanIds = new ArrayList<>();
    Deque<String> rejectedIds = new ArrayDeque<>();
    Map<String, String> reasons = new TreeMap<>();
    int next = random.between(100_000, 899_999);
    for (MarketRowKind kind : kinds(random)) {
      if (kind == MarketRowKind.BLANK) {
        rows.skip(" ".repeat(next % 2 * 3));
        continue;
      }
      String id =
          switch (kind) {
            case DUPLICATE -> random.pick(cleanIds);
            case RESENT -> rejectedIds.pop();
            default -> "M" + next++;
          };
      write(rows, kind, id, random);
      if (kind.faults.isEmpty()) {
        cleanIds.add(id);
      } else {
        reasons.put(kind.name(), kind.reason(contract).name());
        if (kind != MarketRowKind.DUPLICATE) {
          rejectedIds.push(id);
        }
      }
    }
    int all = rows.rows().size();
    MarketTotals totals =
        new MarketTotals(cleanIds.size(), rows.lines(), all - cleanIds.size(), all);
    return new MarketKey(
        day.toString(),
        rows.rows(),
        totals,
        reasons,
        contract.equals(MarketContract.STOCK) ? null : contract);
  }

  private List<MarketRowKind> kinds(SeededRandom random) {
    List<MarketRowKind> kinds =
        random.copies(1, night == Night.BAD ? 2 : 3, MarketRowKind.REJECTED);
    kinds.addAll(random.copies(2, 2, MarketRowKind.TRICKY_BUT_GOOD));
    if (night == Night.SAMPLE) {
      kinds.removeAll(MarketRowKind.NOT_IN_THE_SAMPLE);
    } else {
      kinds.addAll(random.copies(3, 6, List.of(MarketRowKind.BLANK)));
    }
    // The rows that a DUPLICATE and the two RESENT can repeat come first.
    List<MarketRowKind> all =
        new ArrayList<>(List.of(MarketRowKind.PLAIN, MarketRowKind.ZERO, MarketRowKind.SHORT));
    long rejected = 2 + kinds.stream().filter(MarketRowKind.REJECTED::contains).count();
    long clean = 1 + kinds.stream().filter(MarketRowKind.TRICKY_BUT_GOOD::contains).count();
    int plain =
        (int) ((contract.rowsPerReject() - 1) * rejected - clean)
            + switch (night) {
              // A job that rejects some good rows stays under the limit, so the test can show them.
              case SAMPLE, USUAL -> random.between(25, 70);
              case ON_THE_LIMIT -> 0;
              case BAD -> -1;
            };
    kinds.addAll(random.copies(plain, plain, List.of(MarketRowKind.PLAIN)));
    all.addAll(random.shuffled(kinds));
    return all;
  }

  private void write(
      RowListWriter<MarketRowKind> rows, MarketRowKind kind, String id, SeededRandom random)
      throws IOException {
    Person person =
        kind == MarketRowKind.LATIN_1 ? people.withUmlaut(random) : people.anyone(random);
    String postcode =
        kind == MarketRowKind.LEADING_ZERO
            ? "0" + random.between(1_000, 9_999)
            : Integer.toString(random.between(10_000, 99_999));
    String product =
        person.product()
            + (kind == MarketRowKind.QUOTED
                ? " " + random.between(10, 32) + "\"" + contract.separator() + " blau"
                : "");
    String qty = Integer.toString(goodQuantity(random));
    int cents = random.between(199, 19_999) + (kind == MarketRowKind.GROUPED_PRICE ? 100_000 : 0);
    BigDecimal price = BigDecimal.valueOf(cents, 2);
    LocalDateTime time =
        switch (kind) {
          case LAST_MINUTE -> contract.timeOnLimit(day);
          case FUTURE -> contract.timePastLimit(day);
          default -> day.atTime(ShopData.timeOfDay(random.between(0, 999) / 1000.0)).withSecond(0);
        };
    String typedPrice = contract.spell(price);
    List<String> fields =
        new ArrayList<>(
            List.of(id, person.name(), postcode, product, qty, typedPrice, contract.spell(time)));
    spoilValue(fields, kind, time, random);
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
        kind.faults.isEmpty() ? inFileOrder(meant) : List.of(id),
        rows.line(spoilWidth(inFileOrder(fields), kind, random)),
        kind == MarketRowKind.LATIN_1 ? ISO_8859_1 : UTF_8);
  }

  private int goodQuantity(SeededRandom random) {
    int usual = Integer.parseInt(random.pickSkewed(ShopData.QUANTITIES));
    return contract.quantityRule() == RejectReason.LARGE_QUANTITY
        ? usual
        : usual + contract.quantityLimit() - 1;
  }

  private void spoilValue(
      List<String> fields, MarketRowKind kind, LocalDateTime time, SeededRandom random) {
    switch (kind) {
      case WORD_QUANTITY -> fields.set(QTY, random.pick(List.of("zwei", "drei", "1 Paar")));
      case EMPTY_TEXT -> fields.set(random.between(1, QTY - 1), "");
      case EMPTY_QUANTITY -> fields.set(QTY, "");
      case DOT_PRICE -> {
        char wrong = contract.decimalMark() == ',' ? '.' : ',';
        fields.set(PRICE, fields.get(PRICE).replace(contract.decimalMark(), wrong));
      }
      case IMPOSSIBLE_TIME -> {
        String pattern = contract.timePattern().replace("dd", "31").replace("MM", "09");
        fields.set(TIME, DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(time));
      }
      case ZERO -> fields.set(QTY, Integer.toString(contract.quantityPastLimit(1)));
      case NEGATIVE -> {
        int steps = Integer.parseInt(fields.get(QTY)) + 1;
        fields.set(QTY, Integer.toString(contract.quantityPastLimit(steps)));
      }
      case NEGATIVE_AND_NO_TIME -> {
        spoilValue(fields, MarketRowKind.NEGATIVE, time, random);
        fields.set(TIME, fields.get(TIME).split(" ")[0]);
      }
      default -> {}
    }
  }

  private static List<String> spoilWidth(
      List<String> fields, MarketRowKind kind, SeededRandom random) {
    return switch (kind) {
      case SHORT -> fields.subList(0, random.between(4, 6));
      case LONG ->
          Stream.concat(fields.stream(), Stream.of(random.pick(List.of("", "Geschenk")))).toList();
      default -> fields;
    };
  }

  /** The four text columns have the same order among themselves in every contract. */
  private List<String> inFileOrder(List<String> fields) {
    Map<String, Integer> typed =
        Map.of(
            contract.quantityColumn(),
            QTY,
            contract.priceColumn(),
            PRICE,
            contract.timeColumn(),
            TIME);
    List<String> ordered = new ArrayList<>();
    int text = 0;
    for (String column : contract.columns()) {
      Integer place = typed.get(column);
      ordered.add(fields.get(place == null ? text++ : place));
    }
    return ordered;
  }
}
