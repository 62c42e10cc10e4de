package lab.runner.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.Verdict;
import lab.runner.engine.Report;
import lab.runner.view.Paint;
import lab.runner.worker.Examiner;
import lab.runner.worker.Tuning;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "run",
    description = "Run an exercise once. Exit 0 passed, 1 failed, 2 wrong usage.")
final class RunCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;
  @Mixin private RunOptions options;

  @Parameters(paramLabel = "NN", description = "An exercise's number, or all.")
  private String number;

  @Override
  public Integer call() throws IOException {
    return run(lab, options, lab.course().oneOrAll(number));
  }

  static int run(Lab lab, RunOptions options, List<ExerciseId> exercises) throws IOException {
    List<ExerciseResult> results = new ArrayList<>();
    try (Examiner examiner = options.examiner(lab.course(), Tuning.ONE_RUN)) {
      for (ExerciseId exercise : exercises) {
        Report report = examiner.judgeAndRecord(exercise, lab.course().studentSources());
        results.add(report.result());
        if (exercises.size() > 1) {
          lab.print(lab.paint().verdict(List.of(Verdict.line(report.result()))));
          continue;
        }
        if (!report.output().isBlank()) {
          lab.print(Paint.harmless(report.output()).stripTrailing(), "");
        }
        lab.print(lab.paint().verdict(Verdict.tasks(report.result())));
      }
    }
    lab.print("");
    lab.print(lab.paint().verdict(Verdict.conclusion(results, options::rerun)));
    return results.stream().allMatch(ExerciseResult::passed) ? ExitCode.OK : Lab.FAILED;
  }
}
