package lab.generator;

import java.util.Locale;

/**
 * What to generate. The seed decides every file; the rows and faults are those of {@code
 * partner/orders.csv}. A plan that exists can be generated, and voids no lesson.
 */
public record Plan(long seed, int rows, FaultCounts faults) {
  static final long LESSON_SEED = 2026;
  static final int LESSON_ROWS = 6_000;
  static final int FEWEST_OF_A_RULE = 3;
  private static final int FEWEST_ROWS = 200;
  private static final int MOST_ROWS = 1_000_000_000;
  private static final int FEWEST_BROKEN = 10;

  /** The plan behind the committed {@code data/}. */
  public static final Plan LESSON =
      new Plan(LESSON_SEED, LESSON_ROWS, FaultCounts.scaled(LESSON_ROWS));

  /** Refuses, with a {@link Refusal}, numbers that are impossible or would void a lesson. */
  public Plan {
    atLeast("--rows", rows, FEWEST_ROWS, "to hold every kind of fault");
    if (rows > MOST_ROWS) {
      throw refusal("--rows is %,d, and the limit is %,d. Ask for fewer.", rows, MOST_ROWS);
    }
    atLeast("--broken", faults.broken(), FEWEST_BROKEN, "to show rows of several widths");
    atLeast("--bad-quantity", faults.badQuantity(), 1, "for qty to infer as string");
    atLeast("--bad-timestamp", faults.badTimestamp(), 1, "for order_ts to infer as string");
    String forRules = "for the business rules to have rows to catch";
    atLeast("--empty", faults.empty(), FEWEST_OF_A_RULE, forRules);
    atLeast("--zero", faults.zero(), FEWEST_OF_A_RULE, forRules);
    atLeast("--negative", faults.negative(), FEWEST_OF_A_RULE, forRules);
    atLeast("--future", faults.future(), FEWEST_OF_A_RULE, forRules);
    long badValues = (long) faults.badQuantity() + faults.badTimestamp();
    if (badValues >= faults.broken()) {
      throw refusal(
          "--bad-quantity and --bad-timestamp add up to %,d, but bad values stand only in some"
              + " of the %,d broken rows. Lower them, or raise --broken.",
          badValues, faults.broken());
    }
    long faulty =
        (long) faults.broken()
            + faults.empty()
            + faults.zero()
            + faults.negative()
            + faults.future();
    if (faulty >= rows) {
      throw refusal(
          "The faults add up to %,d, which leaves no clean row among %,d. Lower them, or raise"
              + " --rows.",
          faulty, rows);
    }
  }

  /** A plan of about half the lesson's size, in which the seed also decides every count. */
  public static Plan drawn(long seed) {
    Dice dice = new Dice(seed, "plan");
    return new Plan(
        seed,
        dice.between(2_000, 3_000),
        new FaultCounts(
            dice.between(150, 260),
            dice.between(15, 45),
            dice.between(15, 45),
            dice.between(15, 40),
            dice.between(8, 28),
            dice.between(20, 50),
            dice.between(15, 40)));
  }

  /** The same numbers of rows and faults, in other files. */
  public Plan withSeed(long other) {
    return new Plan(other, rows, faults);
  }

  private static void atLeast(String option, int value, int least, String purpose) {
    if (value < least) {
      throw refusal("%s is %,d, but it takes at least %,d %s.", option, value, least, purpose);
    }
  }

  private static Refusal refusal(String format, Object... values) {
    return new Refusal(String.format(Locale.ROOT, format, values));
  }
}
