package lab.quarantine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** All that is known of a finished run: what the gate, the summary and the report go by. */
record Account(
    Schema schema,
    TableFormat format,
    List<Input> inputs,
    Metrics metrics,
    List<Finding> findings) {

  /** The version of the output folder's layout. */
  private static final int FORMAT_VERSION = 1;

  /** One file: the line on which its records begin, and how many of them are not blank. */
  record Input(String name, long firstLine, long rows) {}

  static Account of(Schema schema, TableFormat format, List<Layout> layouts, List<Tally> tallies) {
    Map<String, Long> rows = new HashMap<>();
    tallies.forEach(
        tally -> tally.rowsByFile().forEach((file, n) -> rows.merge(file, n, Long::sum)));
    List<Input> inputs =
        layouts.stream()
            .map(
                layout -> {
                  String name = layout.source().name();
                  return new Input(name, layout.body().line(), rows.getOrDefault(name, 0L));
                })
            .toList();
    return new Account(schema, format, inputs, Metrics.of(tallies), Tally.findings(tallies));
  }

  boolean passesGate() {
    return !isEmpty() && metrics.rejectRate() <= schema.contract().maxRejectRate();
  }

  private boolean isEmpty() {
    return metrics.clean() + metrics.quarantined() == 0;
  }

  String verdict() {
    if (isEmpty()) {
      return "Rejected: there are no records.";
    }
    // Rounded up, so that a share over the limit never looks equal to it.
    String share =
        percent(metrics.rejectRate(), new MathContext(3, RoundingMode.UP))
            + " of the records are in quarantine";
    String limit = percent(schema.contract().maxRejectRate(), MathContext.UNLIMITED);
    return passesGate()
        ? "Published: " + share + "."
        : "Rejected: " + share + ", over the limit of " + limit + ".";
  }

  String json() {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("format", FORMAT_VERSION)
            .put("published", passesGate())
            .put("records", metrics.records())
            .put("clean", metrics.clean())
            .put("quarantined", metrics.quarantined())
            .put("skipped", metrics.skipped());
    metrics.byReason().forEach(json.putObject("by_reason")::put);
    json.put("max_reject_rate", schema.contract().maxRejectRate())
        .put("table_format", format.name().toLowerCase(Locale.ROOT))
        .put("schema", schema.contract().schema())
        .put("time_zone", schema.zone().getId());
    schema.contract().rules().forEach(json.putObject("rules")::put);
    ArrayNode files = json.putArray("files");
    for (Input input : inputs) {
      files
          .addObject()
          .put("name", input.name())
          .put("first_line", input.firstLine())
          .put("rows", input.rows());
    }
    return json.toPrettyString() + "\n";
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String percent(double share, MathContext digits) {
    return BigDecimal.valueOf(share)
            .movePointRight(2)
            .round(digits)
            .stripTrailingZeros()
            .toPlainString()
        + "%";
  }
}
