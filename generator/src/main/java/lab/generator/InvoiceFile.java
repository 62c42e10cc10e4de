package lab.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Invoices from the Leipzig office, partly typed by hand. Nearly all of it parses, wrongly. */
record InvoiceFile(String name, long seed, Town town) implements Dataset {
  private static final List<String> HEADER =
      List.of("invoice_id", "customer", "postcode", "amount", "paid_at");
  private static final List<String> PARTIAL_TIMES =
      List.of("2026", "10:00:00", "202610", "2026-10-14");
  private static final String NO_VALUE = "null";

  private enum Kind {
    PLAIN,
    LEADING_ZERO,
    DECIMAL_COMMA,
    GROUPED_AMOUNT,
    NO_AMOUNT,
    PARTIAL_TIME,
    IMPOSSIBLE_TIME,
    NOON
  }

  static List<Dataset> all(long seed, Town town) {
    return List.of(
        new InvoiceFile("invoices/october", seed, town),
        new InvoiceFile("invoices/october-2", seed, town));
  }

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    Dice dice = new Dice(seed, name);
    List<Kind> kinds = dice.copies(10, 50, List.of(Kind.PLAIN));
    kinds.addAll(
        dice.copies(4, 12, List.of(Kind.LEADING_ZERO, Kind.DECIMAL_COMMA, Kind.PARTIAL_TIME)));
    kinds.addAll(
        dice.copies(
            1, 3, List.of(Kind.GROUPED_AMOUNT, Kind.NO_AMOUNT, Kind.IMPOSSIBLE_TIME, Kind.NOON)));

    Listing<Kind> rows = new Listing<>(out, ",", HEADER);
    int id = dice.between(10_000, 89_999);
    int partial = 0;
    BigDecimal total = BigDecimal.ZERO;
    BigDecimal misread = BigDecimal.ZERO;
    for (Kind kind : dice.shuffled(kinds)) {
      BigDecimal amount = amount(kind, dice);
      String meant = kind == Kind.NO_AMOUNT ? NO_VALUE : amount.toPlainString();
      String typed = typed(kind, amount);
      if (kind != Kind.NO_AMOUNT) {
        total = total.add(amount);
        misread =
            misread.add(new BigDecimal(typed.replace(",", "")).setScale(2, RoundingMode.HALF_UP));
      }
      String time = time(kind, dice);
      String typedTime =
          switch (kind) {
            case PARTIAL_TIME -> PARTIAL_TIMES.get(partial++ % PARTIAL_TIMES.size());
            case IMPOSSIBLE_TIME -> "2026-09-31" + time.substring(time.indexOf(' '));
            default -> time;
          };
      String invoice = "i" + id++;
      String customer = dice.pick(town.germans()).name();
      String postcode =
          kind == Kind.LEADING_ZERO
              ? "0" + dice.between(1_000, 9_999)
              : dice.between(1_000, 9_999) + dice.pick(List.of("0", "5", "7", "9"));
      rows.add(
          kind,
          List.of(invoice, customer, postcode, meant, typedTime.equals(time) ? time : NO_VALUE),
          rows.line(List.of(invoice, customer, postcode, typed, typedTime)),
          UTF_8);
    }
    rows.close(Map.of());
    out.answer("total", total.toPlainString());
    out.answer("misreadTotal", misread.toPlainString());
  }

  private static BigDecimal amount(Kind kind, Dice dice) {
    int cents =
        switch (kind) {
          case DECIMAL_COMMA -> dice.between(1, 90) * 100 + dice.pick(List.of(50, 50, 95));
          case GROUPED_AMOUNT -> dice.between(1_000, 1_999) * 100 + dice.between(1, 99);
          default -> dice.between(1, 90) * 100 + dice.between(1, 99);
        };
    return BigDecimal.valueOf(cents, 2);
  }

  private static String typed(Kind kind, BigDecimal amount) {
    return switch (kind) {
      case DECIMAL_COMMA -> amount.stripTrailingZeros().toPlainString().replace('.', ',');
      case GROUPED_AMOUNT -> String.format(Locale.GERMANY, "%,.2f", amount);
      case NO_AMOUNT -> "n/a";
      default -> amount.toPlainString();
    };
  }

  /** Only the rows that are meant to show what {@code hh} does fall in the hour after noon. */
  private static String time(Kind kind, Dice dice) {
    int hour = kind == Kind.NOON ? 12 : dice.pick(List.of(8, 9, 10, 11, 13, 14, 15, 16, 17));
    return String.format(
        Locale.ROOT,
        "2026-10-%02d %02d:%02d:%02d",
        dice.between(1, 15),
        hour,
        dice.between(0, 59),
        dice.between(0, 59));
  }
}
