package lab.instructor;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.generator.plan.Plan;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.text.Launcher;
import lab.harness.text.Printable;
import lab.instructor.handout.Edition;
import lab.instructor.handout.Handout;
import lab.instructor.roster.Roster;
import lab.instructor.roster.Student;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes one handout for the class, or one for each student. */
@Command(name = "handout", description = "Write the students' copy of the lab, without solutions.")
public final class HandoutCommand extends InstructorCommand {
  @Mixin private OutFolder out;
  @Mixin private ExerciseChoice choice;

  @Option(names = "--seed", paramLabel = "N", description = "New data. Default: a copy of data/.")
  private @Nullable Long seed;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "A CSV class list. Each student gets a folder, with data of their own.")
  private @Nullable Path roster;

  @Override
  void run() throws IOException {
    Handout handout = new Handout(lab.course(), choice.of(lab.course()), Edition.STUDENT);
    List<Student> students = roster == null ? List.of() : Roster.read(roster);
    try (StagingFolder draft = out.draft()) {
      if (students.isEmpty()) {
        handout.write(draft.path(), seed == null ? null : Plan.LESSON.withSeed(seed));
      }
      for (Student student : students) {
        Plan plan = student.plan(requireNonNullElse(seed, Plan.LESSON.seed()));
        Course copy = handout.write(draft.path().resolve(student.fileName()), plan);
        Files.writeString(copy.submissionName(), student.fileName() + ".zip\n");
        lab.print(Printable.lines("  " + student.fileName() + "  for " + student.name()));
      }
      draft.publish();
    }
    lab.print(
        (students.isEmpty() ? "The handout is in " : "The handouts are in ") + out.path(),
        "",
        "To grade what comes back:",
        Launcher.LAB
            + " grade SUBMISSIONS --out grades"
            + choice.asTyped()
            + (seed == null ? "" : " --handout-seed " + seed)
            + (roster == null ? "" : " --roster \"" + roster + "\""));
  }
}
