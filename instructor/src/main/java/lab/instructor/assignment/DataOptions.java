package lab.instructor.assignment;

import java.util.LinkedHashMap;
import java.util.Map;
import lab.generator.plan.Plan;
import lab.generator.plan.PlanOptions;
import lab.harness.data.DataFolder;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import picocli.CommandLine;

/**
 * The data of a handout, as the options of {@code ./lab generate} without their dashes. With none,
 * a handout has a copy of {@code data/}.
 */
public record DataOptions(Map<String, Long> values) {
  public static final DataOptions COPY = new DataOptions(Map.of());

  /** With the sizes of the files in {@code data}, so that a new seed changes only their rows. */
  public static DataOptions sizedLike(DataFolder data) {
    PartnerKey.Totals totals =
        new Delivery<>(data, "partner/orders", PartnerKey.class).key().totals();
    Map<String, Long> values = new LinkedHashMap<>(Map.of("rows", totals.rows()));
    Plan scaled = new DataOptions(values).plan();
    values.put("broken", totals.wrongWidth());
    values.put("bad-quantity", totals.badQuantity());
    values.put("bad-timestamp", totals.badTimestamp());
    values.put("empty", totals.emptyQuantity());
    values.put("zero", totals.zeroQuantity());
    values.put("negative", totals.negativeQuantity());
    values.put("future", totals.futureTimestamp());
    DataOptions all = new DataOptions(values);
    return scaled.equals(all.plan()) ? new DataOptions(Map.of("rows", totals.rows())) : all;
  }

  public DataOptions with(String option, long value) {
    Map<String, Long> changed = new LinkedHashMap<>(Map.of(option, value));
    values.forEach(changed::putIfAbsent);
    return new DataOptions(changed);
  }

  public boolean isCopy() {
    return values.isEmpty();
  }

  public Plan plan() {
    PlanOptions options = new PlanOptions();
    try {
      new CommandLine(options)
          .parseArgs(
              values.entrySet().stream()
                  .map(option -> "--" + option.getKey() + "=" + option.getValue())
                  .toArray(String[]::new));
    } catch (CommandLine.ParameterException wrong) {
      throw new LabError(
          wrong.getMessage() + "\nThe data takes the options of " + Launcher.LAB + " generate.");
    }
    return options.plan();
  }
}
