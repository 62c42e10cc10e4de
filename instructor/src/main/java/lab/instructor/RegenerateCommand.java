package lab.instructor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lab.generator.GenerateCommand;
import lab.generator.plan.Plan;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.instructor.handout.HandbookFigures;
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
      lab.print("", "Try it: " + Launcher.LAB + " run all --data \"" + folder + "\"");
      return;
    }
    try {
      if (new HandbookFigures(course).refresh()) {
        lab.print("", "The lessons now quote this data.");
      }
    } catch (IOException failure) {
      throw new LabError(
          "The data is new, but a lesson still quotes the old data. It could not be written: "
              + failure.getMessage()
              + "\nCheck that the disk has room and that you may write there, and run this again.");
    }
    if (!plan.equals(Plan.LESSON)) {
      lab.print(
          "The kit's own tests need the stock data: " + Launcher.LAB + " generate puts it back.");
    }
  }
}
