package lab.harness.verdict;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lab.harness.verdict.ExerciseResult.CompileError;
import lab.harness.verdict.ExerciseResult.CutShort;
import lab.harness.verdict.ExerciseResult.NotCompiled;
import lab.harness.verdict.ExerciseResult.Tested;
import lab.harness.verdict.Outcome.BadData;
import lab.harness.verdict.Outcome.NotStarted;
import lab.harness.verdict.Outcome.StoppedSpark;
import lab.harness.verdict.Outcome.Threw;
import lab.harness.verdict.Outcome.WrongAnswer;
import org.apache.commons.lang3.StringUtils;

/** Puts results into words, the same for Maven, the runner and the grader. */
public final class Verdict {
  /** The launcher as this system's shells take it: {@code ./lab}, or {@code .\lab} on Windows. */
  public static final String LAB = "." + File.separator + "lab";

  private static final int WIDTH = 72;
  private static final int MOST_FRAMES = 3;

  private Verdict() {}

  /** A line for each task. Each starts with its state: pass, todo or FAIL. */
  public static List<String> tasks(ExerciseResult result) {
    return result instanceof Tested tested
        ? tested.tasks().stream().map(Verdict::line).toList()
        : List.of();
  }

  /** One task in one line. */
  public static String line(TaskResult task) {
    return fit(state(task) + "  task " + task.task() + ": " + task.title());
  }

  /** One exercise in one line. */
  public static String line(ExerciseResult result) {
    String name = "exercise " + result.exercise().number() + ", " + result.exercise().title();
    if (!(result instanceof Tested tested)) {
      return fit(
          "FAIL  " + name + (result instanceof CutShort ? ": cut short" : ": compile error"));
    }
    List<TaskResult> tasks = tested.tasks();
    long passed = tasks.stream().filter(TaskResult::passed).count();
    String state = tested.firstFailure().map(Verdict::state).orElse("pass");
    return fit(
        state
            + "  "
            + name
            + ": "
            + passed
            + " of "
            + tasks.size()
            + (tasks.size() == 1 ? " task" : " tasks"));
  }

  /** The first failure in full, or nothing if the exercise passed. */
  public static List<String> firstFailure(ExerciseResult result) {
    if (result instanceof NotCompiled broken) {
      return failure(broken);
    }
    if (result instanceof CutShort cut) {
      return new Sheet("Exercise " + cut.exercise().number() + ": " + cut.what())
          .text("why", cut.why())
          .verbatim("edit", place(cut.exercise().source(), cut.line()))
          .lines();
    }
    return ((Tested) result)
        .firstFailure()
        .map(task -> failure(result.exercise(), task))
        .orElse(List.of());
  }

  /** One task's failure in full. */
  public static List<String> failure(ExerciseId exercise, TaskResult task) {
    Sheet sheet =
        new Sheet("Exercise " + exercise.number() + ", task " + task.task() + ": " + task.title());
    Outcome outcome = task.outcome();
    if (outcome instanceof NotStarted todo) {
      return sheet
          .text("todo", "Write this task in place of its `throw new Todo();`.")
          .text("lesson", "LAB.md, section " + exercise.number())
          .verbatim("edit", place(exercise.source(), todo.line()))
          .lines();
    }
    sheet.verbatim("file", task.file());
    int line = 0;
    if (outcome instanceof BadData data) {
      return sheet
          .text("problem", data.problem())
          .text(
              "fix",
              "Your code is not at fault. Restore the file from git or from your handout. With the whole kit, you can also delete it and run "
                  + LAB
                  + " generate.")
          .lines();
    } else if (outcome instanceof WrongAnswer wrong) {
      sheet.text("checked", wrong.checked());
      sheet.text("expected", wrong.expected()).text("found", wrong.found());
    } else if (outcome instanceof Threw threw) {
      describe(threw, sheet);
      line = exercise.lineIn(threw.frames());
    } else if (outcome instanceof StoppedSpark) {
      sheet.text("found", "Your code stopped Spark.");
    }
    return sheet
        .text("why", outcome.why())
        .verbatim("edit", place(exercise.source(), line))
        .lines();
  }

  /** A whole run: a line for each task, or for each exercise if there are several, and the end. */
  public static List<String> run(List<? extends ExerciseResult> results, Rerun rerun) {
    List<String> lines = new ArrayList<>();
    for (ExerciseResult result : results) {
      lines.addAll(results.size() > 1 ? List.of(line(result)) : tasks(result));
    }
    if (!lines.isEmpty()) {
      lines.add("");
    }
    lines.addAll(conclusion(results, rerun));
    return lines;
  }

  /** The end of a run: its first failure in full, with the way to {@code rerun} it. */
  public static List<String> conclusion(List<? extends ExerciseResult> results, Rerun rerun) {
    List<String> lines = new ArrayList<>();
    Optional<? extends ExerciseResult> failed =
        results.stream().filter(r -> !r.passed()).findFirst();
    if (failed.isPresent()) {
      ExerciseId exercise = failed.get().exercise();
      lines.addAll(firstFailure(failed.get()));
      lines.add(
          "  rerun     "
              + rerun.command(exercise)
              + "    hint: "
              + LAB
              + " hint "
              + exercise.number());
    } else if (results.size() == 1) {
      lines.add("Exercise " + results.get(0).exercise().number() + " is solved.");
    } else {
      lines.add("All " + results.size() + " exercises are solved.");
    }
    return lines;
  }

  /** The command that runs an exercise again, the way that the student just ran it. */
  public interface Rerun {
    String command(ExerciseId exercise);
  }

  private static List<String> failure(NotCompiled broken) {
    CompileError first = broken.errors().get(0);
    int more = broken.errors().size() - 1;
    if (first.file().equals(broken.exercise().test())) {
      return new Sheet("Exercise " + broken.exercise().number() + " no longer fits its test")
          .text("error", first.message())
          .text("the test", first.code())
          .text(
              "why",
              "The test needs the package, and each name, parameter and return type, as the stub had them.")
          .verbatim("edit", broken.exercise().source())
          .lines();
    }
    return new Sheet("Exercise " + broken.exercise().number() + " does not compile")
        .text("error", first.message())
        .verbatim("line " + first.line(), first.code())
        .verbatim("", " ".repeat(first.column() - 1) + "^")
        .text("then", more == 0 ? null : more + (more == 1 ? " more error" : " more errors"))
        .verbatim("edit", place(first.file(), first.line()))
        .lines();
  }

  private static void describe(Threw threw, Sheet sheet) {
    for (int i = 0; i < threw.causes().size(); i++) {
      sheet.text(i == 0 ? "threw" : "cause", threw.causes().get(i));
    }
    threw.frames().stream()
        .limit(MOST_FRAMES)
        .forEach(at -> sheet.verbatim("at", at.method() + "(" + place(at.file(), at.line()) + ")"));
    if (threw.frames().isEmpty()) {
      sheet.text("when", "The test was using what your method returned.");
    }
  }

  private static String state(TaskResult task) {
    return task.passed() ? "pass" : task.outcome() instanceof NotStarted ? "todo" : "FAIL";
  }

  private static String place(String file, int line) {
    return line > 0 ? file + ":" + line : file;
  }

  private static String fit(String line) {
    return StringUtils.abbreviate(line, WIDTH);
  }
}
