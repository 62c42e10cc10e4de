package lab.generator.plan;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A plan as the command line gives it. A count that is left out keeps the lesson's proportion. */
public final class PlanOptions {
  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same bytes.")
  private long seed = Plan.LESSON_SEED;

  @Option(names = "--rows", paramLabel = "N", description = "Rows in partner/orders.csv.")
  private int rows = Plan.LESSON_ROWS;

  @Option(names = "--broken", paramLabel = "N", description = "Of those, rows of the wrong width.")
  private @Nullable Integer broken;

  @Option(
      names = "--bad-quantity",
      paramLabel = "N",
      description = "Broken rows with a word as qty.")
  private @Nullable Integer badQuantity;

  @Option(
      names = "--bad-timestamp",
      paramLabel = "N",
      description = "Broken rows with an impossible time.")
  private @Nullable Integer badTimestamp;

  @Option(names = "--empty", paramLabel = "N", description = "Rows with no qty.")
  private @Nullable Integer empty;

  @Option(names = "--zero", paramLabel = "N", description = "Rows with qty 0.")
  private @Nullable Integer zero;

  @Option(names = "--negative", paramLabel = "N", description = "Rows with qty below 0.")
  private @Nullable Integer negative;

  @Option(names = "--future", paramLabel = "N", description = "Rows dated after the delivery.")
  private @Nullable Integer future;

  /** Made by picocli. */
  public PlanOptions() {}

  public Plan plan() {
    FaultCounts usual =
        broken == null ? FaultCounts.scaled(rows) : FaultCounts.scaled(rows, broken);
    return new Plan(
        seed,
        rows,
        new FaultCounts(
            usual.broken(),
            requireNonNullElse(badQuantity, usual.badQuantity()),
            requireNonNullElse(badTimestamp, usual.badTimestamp()),
            requireNonNullElse(empty, usual.empty()),
            requireNonNullElse(zero, usual.zero()),
            requireNonNullElse(negative, usual.negative()),
            requireNonNullElse(future, usual.future())));
  }
}
