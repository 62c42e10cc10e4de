package lab.runner.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.files.TextFile;
import lab.harness.run.Progress;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Solutions;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "solution", description = "Show how the reference differs from your version.")
final class SolutionCommand implements Callable<Integer> {
  private static final int LINES_OF_CONTEXT = 2;

  @ParentCommand private Lab lab;

  @Parameters(paramLabel = "NN", description = "The exercise's number.")
  private String number;

  @Option(names = "--insist", description = "Show it although you have not passed yet.")
  private boolean insist;

  @Override
  public Integer call() throws IOException {
    ExerciseId exercise = lab.course().exercise(number);
    String reference =
        new Solutions(lab.course())
            .of(exercise)
            .orElseThrow(() -> new LabError("This copy of the lab comes without solutions."))
            .reference();
    if (!insist && !new Progress(lab.course()).hasEverPassed(exercise)) {
      lab.print(
          "Exercise " + exercise.number() + " has not passed yet. You can",
          "  get a hint     " + Launcher.LAB + " hint " + exercise.number(),
          "  look anyway    " + Launcher.LAB + " solution " + exercise.number() + " --insist");
      return Lab.FAILED;
    }
    Path copy = lab.course().root().resolve(".lab/reference/" + exercise.className() + ".java");
    TextFile.write(copy, reference);

    List<String> yours = TextFile.read(lab.course().studentFile(exercise)).lines().toList();
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "", "", yours, DiffUtils.diff(yours, reference.lines().toList()), LINES_OF_CONTEXT);
    lab.print(diff.stream().skip(2).map(Printable::lines).map(this::painted).toList());
    lab.print(
        "",
        painted("- yours      " + exercise.source()),
        painted("+ reference  " + lab.shown(copy)));
    return ExitCode.OK;
  }

  private String painted(String line) {
    if (line.startsWith("@@")) {
      return "";
    }
    return line.startsWith("+")
        ? lab.paint().good(line)
        : line.startsWith("-") ? lab.paint().bad(line) : line;
  }
}
