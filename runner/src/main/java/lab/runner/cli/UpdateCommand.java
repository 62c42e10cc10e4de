package lab.runner.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lab.harness.course.Course;
import lab.harness.text.Launcher;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.runner.course.Solutions;
import lab.runner.launch.Bootstrap;
import lab.runner.update.LabUpdate;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "update",
    description = "Bring in a newer handout. Your work and progress are kept.")
final class UpdateCommand implements Callable<Integer> {
  private static final int MAX_FILES_NAMED = 8;

  @ParentCommand private Lab lab;

  @Parameters(paramLabel = "NEW_HANDOUT", description = "Its zip, or its folder.")
  private Path handout;

  @Override
  public Integer call() throws IOException {
    Course course = lab.course();
    List<ExerciseId> before = course.exercises();
    LabUpdate update = LabUpdate.prepare(course, handout);
    update.commit();
    new Bootstrap(course.root()).finishUpdate();

    if (update.added().isEmpty() && update.replaced().isEmpty() && update.removed().isEmpty()) {
      lab.print("Your lab already has everything in that handout.");
      return ExitCode.OK;
    }
    List<ExerciseId> fresh = new ArrayList<>(course.exercises());
    fresh.removeAll(before);
    fresh.forEach(
        exercise -> lab.print("New: exercise " + exercise.number() + ", " + exercise.title()));
    list("Added", update.added());
    list("Replaced", update.replaced());
    list("Removed", update.removed());
    lab.print("", "Your answers, helper classes and progress are as you left them.");
    if (Files.exists(update.backup())) {
      lab.print("The old files are kept in " + lab.shown(update.backup()));
    }
    for (String path : update.outdatedAnswers()) {
      lab.print(
          "",
          "The starting version of " + Printable.text(path) + " has changed.",
          "Compare yours with "
              + Printable.text(path.replace(Course.STUDENT_SOURCES, Solutions.HANDOUT_STUBS)));
    }
    lab.print(
        "", "The tests may have changed, so check your answers: " + Launcher.LAB + " run all");
    return ExitCode.OK;
  }

  private void list(String heading, List<String> paths) {
    if (!paths.isEmpty()) {
      lab.print(heading + ":");
      paths.stream().limit(MAX_FILES_NAMED).forEach(path -> lab.print("  " + Printable.text(path)));
    }
    if (paths.size() > MAX_FILES_NAMED) {
      lab.print("  and " + (paths.size() - MAX_FILES_NAMED) + " more files");
    }
  }
}
