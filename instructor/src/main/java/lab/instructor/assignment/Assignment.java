package lab.instructor.assignment;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lab.generator.plan.Plan;
import lab.harness.data.MarketContract;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.instructor.roster.Roster;
import lab.instructor.roster.Student;
import org.jspecify.annotations.Nullable;

/**
 * One assignment, from a file or from options.
 *
 * @param points of whole exercises; one that is not here earns a point for each task
 * @param hasOwnData whether each student on the roster may have a handout with data of their own
 * @param extraTests test classes that students never receive
 * @param column words from the heading of the gradebook's column; often empty
 * @param adjustments by a student's name or id
 * @param contracts the students' own contracts for the capstone
 */
public record Assignment(
    List<ExerciseId> exercises,
    Map<ExerciseId, Double> points,
    DataOptions data,
    @Nullable Path roster,
    boolean hasOwnData,
    LatePolicy late,
    List<Path> extraTests,
    String column,
    Map<String, Adjustment> adjustments,
    OwnContracts contracts) {

  /** What holds when there is no file. */
  public static Assignment of(List<ExerciseId> exercises) {
    return new Assignment(
        exercises,
        Map.of(),
        DataOptions.COPY,
        null,
        false,
        LatePolicy.NONE,
        List.of(),
        "",
        Map.of(),
        OwnContracts.NONE);
  }

  public Assignment withExercises(List<ExerciseId> other) {
    return new Assignment(
        other, points, data, roster, hasOwnData, late, extraTests, column, adjustments, contracts);
  }

  public Assignment withData(DataOptions other) {
    return new Assignment(
        exercises,
        points,
        other,
        roster,
        hasOwnData,
        late,
        extraTests,
        column,
        adjustments,
        contracts);
  }

  public Assignment withRoster(@Nullable Path other, boolean ownData) {
    return new Assignment(
        exercises, points, data, other, ownData, late, extraTests, column, adjustments, contracts);
  }

  public Assignment withScoring(Map<ExerciseId, Double> otherPoints, List<Path> otherTests) {
    return new Assignment(
        exercises,
        otherPoints,
        data,
        roster,
        hasOwnData,
        late,
        otherTests,
        column,
        adjustments,
        contracts);
  }

  public Assignment withContracts(OwnContracts other) {
    return new Assignment(
        exercises, points, data, roster, hasOwnData, late, extraTests, column, adjustments, other);
  }

  /** Whether it has the capstone, with a contract for each student. */
  public boolean usesOwnContracts() {
    return exercises.contains(OwnContracts.CAPSTONE) && !contracts.isEmpty();
  }

  /** The contract of {@code student}'s capstone. Nothing that they hand in has a say in it. */
  public MarketContract contractOf(Student student) {
    return usesOwnContracts() ? contracts.of(student) : MarketContract.STOCK;
  }

  /** The plan of the handout that the whole class shares, or null for a copy of data/. */
  public @Nullable Plan sharedPlan() {
    return data.isCopy() ? null : data.plan();
  }

  /** The plan of the handout with {@code student}'s own data. */
  public Plan ownPlan(Student student) {
    return student.plan(data.plan().seed()).withContract(contractOf(student));
  }

  public Roster readRoster() throws IOException {
    return roster == null ? Roster.NONE : Roster.read(roster);
  }

  /** Refuses an adjustment that fits nobody, since a misspelled name would else go unseen. */
  public Map<Student, Adjustment> adjustmentsOf(List<Student> students, Rubric rubric) {
    Map<Student, Adjustment> found = new HashMap<>();
    adjustments.forEach(
        (key, adjustment) -> {
          Student student = studentCalled(key, students);
          if (found.put(student, adjustment) != null) {
            throw wrongEntry(key, student.name() + " has another entry too. Make them one.");
          }
          Double score = adjustment.score();
          if (score != null && score > rubric.maxScore()) {
            throw wrongEntry(
                key,
                "Its score is %s, but the exercises give only %s points. Use those points, and not the gradebook's."
                    .formatted(Points.text(score), Points.text(rubric.maxScore())));
          }
        });
    return found;
  }

  private static Student studentCalled(String key, List<Student> students) {
    List<Student> fit =
        students.stream().filter(one -> one.isNamed(key) || one.hasId(key)).toList();
    if (fit.size() == 1) {
      return fit.get(0);
    }
    String similar =
        (fit.isEmpty() ? students.stream().filter(one -> one.hasWordsOf(key)) : fit.stream())
            .map(one -> '"' + one.name() + '"')
            .collect(joining(" or "));
    throw wrongEntry(
        key,
        (fit.isEmpty() ? "No student has that name or id. " : "That fits several students. ")
            + (similar.isEmpty()
                ? "Write the name as the roster or grades.csv has it."
                : "Did you mean " + similar + "?"));
  }

  private static LabError wrongEntry(String key, String problem) {
    return new LabError(
        Printable.lines("Under students, the assignment file has \"" + key + "\".\n" + problem));
  }
}
