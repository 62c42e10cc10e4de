package lab.generator.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import lab.generator.random.People;
import lab.generator.random.SeededRandom;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.InvoiceKey;

/** Invoices from the Leipzig office, partly typed by hand. Spark misreads many of them. */
record InvoiceFile(String name, long seed, People people) implements DatasetSpec {
  private static final List<String> HEADER =
      List.of("invoice_id", "customer", "postcode", "amount", "paid_at");
  private static final List<String> PARTIAL_TIMES =
      List.of("2026", "10:00:00", "202610", "2026-10-14");
  private static final String NO_VALUE = "null";

  private enum InvoiceKind {
    PLAIN,
    LEADING_ZERO,
    DECIMAL_COMMA,
    GROUPED_AMOUNT,
    NO_AMOUNT,
    PARTIAL_TIME,
    IMPOSSIBLE_TIME,
    NOON
  }

  static List<DatasetSpec> all(long seed, People people) {
    return List.of(
        new InvoiceFile("invoices/october", seed, people),
        new InvoiceFile("invoices/october-2", seed, people));
  }

  @Override
  public InvoiceKey writeLines(DatasetWriter out) throws IOException {
    SeededRandom random = new SeededRandom(seed, name);
    List<InvoiceKind> kinds = random.copies(10, 50, List.of(InvoiceKind.PLAIN));
    kinds.addAll(
        random.copies(
            4,
            12,
            List.of(
                InvoiceKind.LEADING_ZERO, InvoiceKind.DECIMAL_COMMA, InvoiceKind.PARTIAL_TIME)));
    kinds.addAll(
        random.copies(
            1,
            3,
            List.of(
                InvoiceKind.GROUPED_AMOUNT,
                InvoiceKind.NO_AMOUNT,
                InvoiceKind.IMPOSSIBLE_TIME,
                InvoiceKind.NOON)));

    RowListWriter<InvoiceKind> rows = new RowListWriter<>(out, ",", HEADER);
    int id = random.between(10_000, 89_999);
    int partial = 0;
    BigDecimal total = BigDecimal.ZERO;
    BigDecimal misread = BigDecimal.ZERO;
    for (InvoiceKind kind : random.shuffled(kinds)) {
      BigDecimal amount = amount(kind, random);
      String meant = kind == InvoiceKind.NO_AMOUNT ? NO_VALUE : amount.toPlainString();
      String typed = typed(kind, amount);
      if (kind != InvoiceKind.NO_AMOUNT) {
        total = total.add(amount);
        misread =
            misread.add(new BigDecimal(typed.replace(",", "")).setScale(2, RoundingMode.HALF_UP));
      }
      String time = time(kind, random);
      String typedTime =
          switch (kind) {
            case PARTIAL_TIME -> PARTIAL_TIMES.get(partial++ % PARTIAL_TIMES.size());
            case IMPOSSIBLE_TIME -> "2026-09-31" + time.substring(time.indexOf(' '));
            default -> time;
          };
      String invoice = "i" + id++;
      String customer = random.pick(people.germans()).name();
      String postcode =
          kind == InvoiceKind.LEADING_ZERO
              ? "0" + random.between(1_000, 9_999)
              : random.between(1_000, 9_999) + random.pick(List.of("0", "5", "7", "9"));
      rows.add(
          kind,
          List.of(invoice, customer, postcode, meant, typedTime.equals(time) ? time : NO_VALUE),
          rows.line(List.of(invoice, customer, postcode, typed, typedTime)),
          UTF_8);
    }
    return new InvoiceKey(rows.rows(), rows.totals(), total, misread);
  }

  private static BigDecimal amount(InvoiceKind kind, SeededRandom random) {
    int cents =
        switch (kind) {
          case DECIMAL_COMMA -> random.between(1, 90) * 100 + random.pick(List.of(50, 50, 95));
          case GROUPED_AMOUNT -> random.between(1_000, 1_999) * 100 + random.between(1, 99);
          default -> random.between(1, 90) * 100 + random.between(1, 99);
        };
    return BigDecimal.valueOf(cents, 2);
  }

  private static String typed(InvoiceKind kind, BigDecimal amount) {
    return switch (kind) {
      case DECIMAL_COMMA -> amount.stripTrailingZeros().toPlainString().replace('.', ',');
      case GROUPED_AMOUNT -> String.format(Locale.GERMANY, "%,.2f", amount);
      case NO_AMOUNT -> "n/a";
      default -> amount.toPlainString();
    };
  }

  /** Only the rows that are meant to show what {@code hh} does fall in the hour after noon. */
  private static String time(InvoiceKind kind, SeededRandom random) {
    int hour =
        kind == InvoiceKind.NOON ? 12 : random.pick(List.of(8, 9, 10, 11, 13, 14, 15, 16, 17));
    return String.format(
        Locale.ROOT,
        "2026-10-%02d %02d:%02d:%02d",
        random.between(1, 15),
        hour,
        random.between(0, 59),
        random.between(0, 59));
  }
}
