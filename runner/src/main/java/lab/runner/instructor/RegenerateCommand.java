package lab.runner.instructor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lab.generator.GenerateCommand;
import lab.generator.Plan;
import lab.harness.verdict.Verdict;
import lab.runner.course.Course;
import lab.runner.course.Figures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The generator's own command, which also keeps the handbook true to {@code data/}. */
@Command(name = "generate", sortOptions = false)
public final class RegenerateCommand extends InstructorCommand {
  @Spec private CommandSpec spec;
  @Mixin private GenerateCommand generator;

  @Override
  void run() throws IOException {
    Course course = lab.course();
    Path data = course.data().files();
    Path folder = generator.folder(data);
    Plan plan = generator.run(folder, spec.commandLine().getOut());
    if (!Files.exists(data) || !Files.isSameFile(folder, data)) {
      lab.print("", "Try it: " + Verdict.LAB + " run all --data \"" + folder + "\"");
      return;
    }
    String handbook = Course.read(course.handbook());
    String refreshed = Figures.refresh(handbook, course.data().keys());
    if (!refreshed.equals(handbook)) {
      Files.writeString(course.handbook(), refreshed);
      lab.print("", "LAB.md now has these figures.");
    }
    if (!plan.equals(Plan.LESSON)) {
      lab.print(
          "The kit's own tests need the stock data: " + Verdict.LAB + " generate puts it back.");
    }
  }
}
