package lab.runner.live;

import lab.harness.run.AttemptResult;
import lab.harness.verdict.ExerciseId;
import org.jspecify.annotations.Nullable;

/**
 * What the watch screen is about at one moment.
 *
 * @param run a number that is new for each save or rerun
 * @param report null until a task has finished
 * @param traces null until all tasks have
 */
public record WatchState(
    ExerciseId exercise, long run, @Nullable AttemptResult report, @Nullable TaskTraces traces) {}
