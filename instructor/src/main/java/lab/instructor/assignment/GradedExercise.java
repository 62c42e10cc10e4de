package lab.instructor.assignment;

import java.util.List;
import java.util.SortedMap;
import lab.harness.verdict.ExerciseId;

/**
 * An exercise as it is graded.
 *
 * @param tests the text of its test class, and then of any extra ones
 * @param tasks each title by its number. A task passes if it passes in all the tests that have it.
 * @param points what all its tasks earn together
 */
public record GradedExercise(
    ExerciseId id, List<String> tests, SortedMap<Integer, String> tasks, double points) {}
