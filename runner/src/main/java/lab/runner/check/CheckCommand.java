package lab.runner.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.verdict.ExerciseId;
import lab.runner.cli.ExtraCommand;
import lab.runner.cli.Lab;
import lab.runner.course.Course;
import lab.runner.course.LabError;
import lab.runner.worker.Examiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** The author's proof. */
@Command(name = "check", description = "Prove that stubs, solutions, hints and data agree.")
public final class CheckCommand implements ExtraCommand, Callable<Integer> {
  @ParentCommand private Lab lab;

  @Parameters(arity = "0..1", paramLabel = "NN", description = "Run this exercise only.")
  private String number = "all";

  private int failures;

  private interface Check {
    List<String> problems() throws IOException;
  }

  @Override
  public Integer call() throws IOException {
    Course course = lab.course();
    List<ExerciseId> exercises = course.oneOrAll(number);
    CommittedFiles files = new CommittedFiles(course);
    report("the stubs match the solutions", files::stubsMatchSolutions);
    report("data/ matches the generator", files::dataMatchesGenerator);
    report("LAB.md matches the keys and the exercises", files::handbookMatchesCourse);
    try (Examiner examiner = Examiner.of(course, course.data())) {
      for (ExerciseId exercise : exercises) {
        report(
            "exercise " + exercise.number() + ": solution, stub, wrong solutions and hints",
            () -> new Proof(examiner, exercise).problems());
      }
    }
    lab.print("", failures == 0 ? "All checks pass." : "Checks that failed: " + failures);
    return failures == 0 ? ExitCode.OK : Lab.FAILED;
  }

  private void report(String title, Check check) {
    List<String> problems;
    try {
      problems = check.problems();
    } catch (LabError error) {
      problems = List.of(String.valueOf(error.getMessage()));
    } catch (IOException unreadable) {
      problems = List.of("A file is missing or cannot be read: " + unreadable.getMessage());
    }
    failures += problems.isEmpty() ? 0 : 1;
    List<String> lines =
        new ArrayList<>(List.of((problems.isEmpty() ? "pass  " : "FAIL  ") + title));
    problems.stream().flatMap(String::lines).forEach(line -> lines.add("      " + line));
    lab.print(lab.paint().verdict(lines));
  }
}
