package lab.quarantine.output;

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
import lab.quarantine.read.FileLayout;
import lab.quarantine.validate.Rule;
import lab.quarantine.validate.Schema;

/** The settings and the counts of a finished run. The gate and both reports are made from it. */
public record RunSummary(
    Schema schema,
    List<Rule> rules,
    double maxRejectRate,
    TableFormat format,
    List<Input> inputs,
    long records,
    long clean,
    long quarantined,
    long skipped,
    List<ReasonCount> reasonCounts) {

  /** The version of the output folder's layout. */
  private static final int FORMAT_VERSION = 1;

  /** One file: the line on which its records begin, and how many of them are not blank. */
  record Input(String name, long firstLine, long rows) {}

  /** Checks that every record is accounted for. */
  public RunSummary {
    if (records != clean + quarantined + skipped) {
      throw new IllegalStateException(
          records + " records were read, but " + (clean + quarantined + skipped) + " were counted");
    }
  }

  public static RunSummary of(
      Schema schema,
      List<Rule> rules,
      double maxRejectRate,
      TableFormat format,
      List<FileLayout> layouts,
      List<TaskCounts> taskCounts) {
    Map<String, Long> rows = new HashMap<>();
    taskCounts.forEach(
        counts -> counts.rowsByFile().forEach((file, n) -> rows.merge(file, n, Long::sum)));
    List<Input> inputs =
        layouts.stream()
            .map(
                layout -> {
                  String name = layout.source().name();
                  return new Input(name, layout.body().line(), rows.getOrDefault(name, 0L));
                })
            .toList();
    return new RunSummary(
        schema,
        rules,
        maxRejectRate,
        format,
        inputs,
        taskCounts.stream().mapToLong(TaskCounts::records).sum(),
        taskCounts.stream().mapToLong(TaskCounts::clean).sum(),
        taskCounts.stream().mapToLong(TaskCounts::quarantined).sum(),
        taskCounts.stream().mapToLong(TaskCounts::skipped).sum(),
        TaskCounts.reasonCounts(taskCounts));
  }

  /** The share of records in quarantine. */
  public static double rejectRate(long clean, long quarantined) {
    return quarantined == 0 ? 0 : (double) quarantined / (clean + quarantined);
  }

  public boolean passesGate() {
    return !isEmpty() && !isOverTheLimit();
  }

  boolean isOverTheLimit() {
    return rejectRate(clean, quarantined) > maxRejectRate;
  }

  private boolean isEmpty() {
    return clean + quarantined == 0;
  }

  String verdict() {
    if (isEmpty()) {
      return "Rejected: there are no records.";
    }
    // A share over the limit is rounded up, so that it never looks equal to the limit.
    RoundingMode rounding = passesGate() ? RoundingMode.HALF_UP : RoundingMode.UP;
    String share =
        percent(rejectRate(clean, quarantined), new MathContext(3, rounding))
            + " of the records are in quarantine";
    String limit = percent(maxRejectRate, MathContext.UNLIMITED);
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
            .put("records", records)
            .put("clean", clean)
            .put("quarantined", quarantined)
            .put("skipped", skipped);
    ObjectNode byReason = json.putObject("by_reason");
    reasonCounts.forEach(reason -> byReason.put(reason.code(), reason.records()));
    json.put("max_reject_rate", maxRejectRate)
        .put("table_format", format.name().toLowerCase(Locale.ROOT))
        .put("schema", schema.ddl())
        .put("time_zone", schema.zone().getId());
    ObjectNode conditions = json.putObject("rules");
    rules.forEach(rule -> conditions.put(rule.name(), rule.sql()));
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

  /** A number with thousands commas. */
  public static String count(long number) {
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
