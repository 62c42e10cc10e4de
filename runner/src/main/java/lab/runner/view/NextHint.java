package lab.runner.view;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import lab.harness.run.Progress;
import lab.harness.text.LabError;
import lab.harness.text.Paint;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Hints;
import org.apache.commons.text.WordUtils;

/** Uncovers one more hint. */
public final class NextHint {
  private static final int WIDTH = 74;

  private NextHint() {}

  /** The hints for {@code task} so far, the new one last. Task 0 means that no task is failing. */
  public static List<String> take(Progress progress, ExerciseId exercise, int task, Paint paint)
      throws IOException {
    if (task == 0) {
      return List.of("No task of exercise " + exercise.number() + " failed in its last run.");
    }
    SortedMap<Integer, List<String>> byTask = Hints.of(progress.course(), exercise).byTask();
    List<String> hints = byTask.get(task);
    if (hints == null) {
      throw new LabError(
          "Exercise "
              + exercise.number()
              + " has no task "
              + task
              + ". Choose one of "
              + byTask.keySet()
              + ".");
    }
    int shown = progress.takeHint(exercise, task, hints.size());
    List<String> lines = new ArrayList<>();
    lines.add(
        paint.bold(
            "Exercise "
                + exercise.number()
                + ", task "
                + task
                + ": hint "
                + shown
                + " of "
                + hints.size()));
    for (int i = 0; i < shown; i++) {
      String text = "  " + (i + 1) + ". " + WordUtils.wrap(hints.get(i), WIDTH, "\n     ", true);
      for (String line : text.lines().toList()) {
        lines.add(i + 1 < shown ? paint.faint(line) : line);
      }
    }
    return lines;
  }
}
