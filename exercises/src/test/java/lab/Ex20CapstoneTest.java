package lab;

import static lab.harness.Checks.expect;
import static lab.harness.Checks.expectTable;
import static lab.harness.Checks.note;
import static lab.harness.Checks.thrownBy;
import static lab.harness.Checks.why;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import lab.harness.Exercise;
import lab.harness.TableComparison;
import lab.harness.Task;
import lab.harness.data.Delivery;
import lab.harness.data.MarketKey;
import lab.harness.data.MarketKey.MarketTotals;
import lab.harness.market.MarketInput;
import lab.harness.market.MarketLine;
import lab.harness.market.MarketRun;
import lab.harness.market.Milestone;
import org.apache.commons.lang3.function.Failable;
import org.apache.spark.sql.SparkSession;

@Exercise
class Ex20CapstoneTest {
  private static final String EMPTY =
      "This line has an empty field. Spark reads that as null with no error, but the contract allows no empty field.";
  private static final String BAD_PRICE =
      "This price is not written as the contract says, though Spark can find a number in it. Check its spelling before you convert it (section 15).";
  private static final String TWO_FAULTS =
      "This line has two faults. Its reason is the one that is higher on the contract's list.";

  /** What a job has overlooked if it gets a line of this kind wrong. */
  private static final Map<String, String> WHY =
      Map.ofEntries(
          Map.entry(
              "QUOTED",
              "This line has a separator and a doubled quote inside quotes (section 14)."),
          Map.entry("SPACES", "A text field may start or end with a space, and keeps it."),
          Map.entry("LEADING_ZERO", "A postcode is text, and may start with a zero (section 15)."),
          Map.entry(
              "GROUPED_PRICE",
              "A price of a thousand or more has a mark between the thousands (section 15)."),
          Map.entry(
              "HOUR",
              "The hours go from 0 to 23. In a pattern that is HH, while hh counts only to 12."),
          Map.entry(
              "LAST_MINUTE",
              "This order is just inside the days that the contract allows. Compare days, and not times (section 11)."),
          Map.entry(
              "DISTANT_DAY",
              "The contract limits the day in one direction only. This order lies in the other."),
          Map.entry(
              "LATIN_1",
              "The bytes of this line are not UTF-8. Spark reports no error for that, in any mode (section 16)."),
          Map.entry(
              "DAMAGED_EARLIER",
              "This line has the character U+FFFD, but its bytes are valid UTF-8 (section 16)."),
          Map.entry(
              "SHORT",
              "This line has too few fields. The missing ones become null, but they are not empty fields."),
          Map.entry(
              "LONG", "A line with one field too many is wrong, even if that field is empty."),
          Map.entry(
              "WORD_QUANTITY",
              "This line has the right number of fields, but its quantity is not a number."),
          Map.entry("FRACTION", "The quantity must be a whole number."),
          Map.entry("EMPTY_TEXT", EMPTY),
          Map.entry("EMPTY_QUANTITY", EMPTY),
          Map.entry("EMPTY_FIELD", EMPTY),
          Map.entry("DOT_PRICE", BAD_PRICE),
          Map.entry("BAD_PRICE", BAD_PRICE),
          Map.entry("IMPOSSIBLE_TIME", "The time has the right form, but there is no such day."),
          Map.entry("BAD_TIME", "This time is not written as the contract says (section 15)."),
          Map.entry(
              "SECOND_HEADER",
              "Only line 1 is the header. Any later line is a row, even if it has the same text."),
          Map.entry("ZERO", "This quantity is just outside the contract's limit."),
          Map.entry(
              "FUTURE",
              "This order is one minute outside the days that the contract allows. Midnight belongs to the next day."),
          Map.entry("NEGATIVE_AND_NO_TIME", TWO_FAULTS),
          Map.entry("TWO_FAULTS", TWO_FAULTS),
          Map.entry(
              "DUPLICATE",
              "An earlier clean line has this id. The repeat belongs in the quarantine."),
          Map.entry(
              "FIRST_OF_ITS_ID",
              "This is the first line with its id. Only the later ones are duplicates."),
          Map.entry(
              "REJECTED_TWICE",
              "This line has a fault of its own. DUPLICATE is only for a line that has no other reason."),
          Map.entry(
              "RESENT",
              "The earlier line with this id was rejected, so this one is not a duplicate."));

  /** A run of the job takes long, so the tasks share the runs that have ended. */
  private static final Map<MarketInput, MarketRun> RUNS = new HashMap<>();

  private static boolean wholeNightThrew;

  @Task(number = 1, title = "good lines become the clean table", on = "market/sample")
  void goodLinesAreLoaded(Delivery<MarketKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    MarketRun run = run(MarketInput.of(delivery).upTo(Milestone.GOOD_LINES), spark, scratch);
    expectLines(run, line -> true);
  }

  @Task(number = 2, title = "unreadable lines go to the quarantine", on = "market/unseen/night-1")
  void badBytesAndWidthsAreRejected(Delivery<MarketKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    expectMilestone(Milestone.UNREADABLE_LINES, delivery, spark, scratch);
  }

  @Task(number = 2, title = "unreadable lines go to the quarantine", on = "market/sample")
  void noRejectsGiveAnEmptyQuarantine(
      Delivery<MarketKey> delivery, SparkSession spark, Path scratch) throws IOException {
    MarketRun run = run(MarketInput.of(delivery).upTo(Milestone.GOOD_LINES), spark, scratch);
    expect(
        "yesterday's quarantine is gone after a night with only good lines",
        true,
        !run.keptQuarantine(),
        why(
            run.keptQuarantine(),
            "Each run replaces both tables, even if it rejects nothing. Otherwise old rejects look like new ones."));
  }

  @Task(number = 3, title = "bad values", on = "market/unseen/night-1")
  void badValuesAreRejected(Delivery<MarketKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    expectMilestone(Milestone.BAD_VALUES, delivery, spark, scratch);
  }

  @Task(number = 4, title = "business rules", on = "market/unseen/night-1")
  void rulesApplyInTheirOrder(Delivery<MarketKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    expectMilestone(Milestone.BUSINESS_RULES, delivery, spark, scratch);
  }

  @Task(number = 5, title = "duplicates", on = "market/unseen/night-1")
  void everyLineEndsWhereTheContractSays(
      Delivery<MarketKey> delivery, SparkSession spark, Path scratch) throws IOException {
    expectLines(
        run(MarketInput.of(delivery).upTo(Milestone.DUPLICATES), spark, scratch), line -> true);
  }

  @Task(number = 6, title = "the limit on rejects", on = "market/unseen/night-3")
  void aNightOverTheLimitChangesNoTable(
      Delivery<MarketKey> delivery, SparkSession spark, Path scratch) throws IOException {
    MarketTotals totals = delivery.key().totals();
    MarketRun run = run(MarketInput.of(delivery), spark, scratch);
    expect(
        "a delivery in which the contract rejects "
            + totals.rejected()
            + " of "
            + totals.rows()
            + " rows",
        "refused",
        run.refusal() == null ? "accepted" : "refused",
        why(
            run.refusal() == null,
            "That is just over the limit, so the job must throw. Every reason counts as a reject, and the header and blank lines are not rows."));
    boolean kept = run.keptClean() && run.keptQuarantine();
    expect(
        "both of yesterday's tables are as they were",
        true,
        kept,
        why(
            !kept,
            "The job wrote before it decided. A write in overwrite mode deletes the old table at once (section 13)."));
  }

  @Task(number = 6, title = "the limit on rejects", on = "market/unseen/night-2")
  void exactlyAtTheLimitPasses(Delivery<MarketKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    expectLines(run(MarketInput.of(delivery), spark, scratch), line -> true);
    MarketTotals totals = delivery.key().totals();
    note("%s: %,d clean + %,d quarantined", delivery, totals.clean(), totals.rejected());
  }

  /**
   * Judges the milestone's own lines in one run on all kinds of line. If the job throws on those,
   * as an unfinished one may, it gets another run without the lines of later milestones.
   */
  private static void expectMilestone(
      Milestone milestone, Delivery<MarketKey> delivery, SparkSession spark, Path scratch)
      throws IOException {
    MarketInput night = MarketInput.of(delivery);
    MarketInput whole = night.upTo(Milestone.DUPLICATES);
    if (!wholeNightThrew) {
      wholeNightThrew = thrownBy(() -> Failable.run(() -> run(whole, spark, scratch))).isPresent();
    }
    expectLines(
        run(wholeNightThrew ? night.upTo(milestone) : whole, spark, scratch),
        line -> line.milestone() == milestone);
  }

  private static MarketRun run(MarketInput input, SparkSession spark, Path scratch)
      throws IOException {
    MarketRun run = RUNS.get(input);
    if (run == null) {
      run = MarketRun.of(input, Ex20Capstone::run, spark, scratch);
      RUNS.put(input, run);
    }
    return run;
  }

  private static void expectLines(MarketRun run, Predicate<MarketLine> judged) {
    MarketInput input = run.input();
    long rows = input.lines().stream().filter(MarketLine::isRow).count();
    long rejected = input.lines().stream().filter(line -> line.reason() != null).count();
    expect(
        "a delivery in which the contract rejects " + rejected + " of " + rows + " rows",
        "accepted",
        run.refusal() == null ? "accepted" : "refused: " + run.refusal(),
        why(
            run.refusal() != null,
            "The contract accepts this delivery, but your job refused it. Either your limit is too strict, or you reject good rows. To see which, show() some of your rejects before you throw."));
    expectLineNumbers(run);

    expectSame("where each line ends up", run.compareOutcomes(judged), run);
    expectSame("the values in both tables", run.compareRows(judged), run);
  }

  private static void expectSame(String checked, TableComparison outcomes, MarketRun run) {
    MarketInput input = run.input();
    OptionalInt first = MarketRun.firstWrongLine(outcomes);
    if (first.isPresent()) {
      MarketLine line = input.line(first.getAsInt());
      String added = input.isFromFile(first.getAsInt()) ? "" : ", which the test made";
      expectTable(
          checked + ". The first wrong line is " + first.getAsInt() + added + ":\n" + line.text(),
          outcomes,
          why(
              found ->
                  found.extra().stream()
                      .anyMatch(row -> row.values().get(0).equals("" + first.getAsInt())),
              "This line was written more than once. Each row belongs in just one of the two tables."),
          why(
              found -> found.count() > 0 && WHY.containsKey(line.kind()) && run.handlesPlainLines(),
              WHY.getOrDefault(line.kind(), "")));
    }
  }

  /** Wrong numbers would make every later message mislead, so they are checked first. */
  private static void expectLineNumbers(MarketRun run) {
    MarketInput input = run.input();
    for (Map.Entry<Integer, String> numbered : run.idsByLine().entrySet()) {
      int number = numbered.getKey();
      String id = numbered.getValue();
      MarketLine line = input.line(number >= 1 && number <= input.lines().size() ? number : 1);
      if (line.isRow() && input.id(line.text()).equals(id)) {
        continue;
      }
      boolean isNoRow = id.isBlank() || id.equals(input.id(input.line(1).text()));
      expect(
          "the order that you number as line " + number,
          line.isRow() ? input.id(line.text()) : "no row",
          id.isBlank() ? "a row with no id" : id,
          why(
              isNoRow && !line.isRow(),
              "The header and blank lines are not rows, so they belong in neither table. A line of only spaces is blank."),
          why(
              !id.isBlank()
                  && input.lines().stream().anyMatch(other -> input.id(other.text()).equals(id)),
              "That order is on another line. The header is line 1, and a blank line has a number too."));
    }
  }
}
