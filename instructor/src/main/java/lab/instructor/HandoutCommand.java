package lab.instructor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.generator.publish.StagingFolder;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.text.Printable;
import lab.instructor.assignment.Assignment;
import lab.instructor.assignment.AssignmentFile;
import lab.instructor.assignment.AssignmentText;
import lab.instructor.assignment.DataOptions;
import lab.instructor.assignment.OwnContracts;
import lab.instructor.assignment.Rubric;
import lab.instructor.capstone.OwnContractGuard;
import lab.instructor.handout.Edition;
import lab.instructor.handout.Handout;
import lab.instructor.roster.Student;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes one handout for the class or one for each student, and the assignment file beside it. */
@Command(
    name = "handout",
    description = {
      "Write the students' copy of the lab, without solutions.",
      "With --roster, each student gets a folder with their own data and capstone."
    })
public final class HandoutCommand extends InstructorCommand {
  @Mixin private OutFolder out;
  @Mixin private AssignmentOptions options;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "New data, of the size of data/. Default: a copy of data/.")
  private @Nullable Long seed;

  @Option(names = "--rows", paramLabel = "N", description = "New data with this many orders.")
  private @Nullable Integer rows;

  @Override
  void run() throws IOException {
    Course course = lab.course();
    Assignment assignment = assignment(course);
    List<Student> students =
        assignment.hasOwnData() ? assignment.readRoster().students() : List.of();
    if (assignment.hasOwnData() && students.isEmpty()) {
      throw new LabError("own-data is true, but there is no roster. Name one with --roster.");
    }
    Path given = options.file();
    boolean isAsGiven =
        given != null && assignment.equals(new AssignmentFile(given, course).read());
    OwnContracts earlier = assignment.contracts();
    if (drawsContracts(assignment)) {
      assignment =
          assignment.withContracts(earlier.including(students, assignment.data().plan().seed()));
    }
    Path file = given != null && isAsGiven ? given : beside(out.path(), ".assignment.yaml");
    String text = AssignmentText.of(assignment, Rubric.of(assignment, course), file);
    if (!isAsGiven && Files.exists(file) && !TextFile.read(file).equals(text)) {
      throw new LabError(
          "%s exists, with other settings.\nName it with --assignment, delete it, or name another folder with --out."
              .formatted(file));
    }
    Handout handout = new Handout(course, assignment.exercises(), Edition.STUDENT);
    try (StagingFolder draft = out.draft()) {
      if (students.isEmpty()) {
        handout.write(draft.path(), assignment.sharedPlan());
      }
      for (Student student : students) {
        Course copy =
            handout.write(draft.path().resolve(student.fileName()), assignment.ownPlan(student));
        Files.writeString(copy.submissionName(), student.fileName() + ".zip\n");
        String news = earlier.isEmpty() || earlier.has(student) ? "" : ", with a new contract";
        lab.print(Printable.lines("  " + student.fileName() + "  for " + student.name() + news));
      }
      if (!isAsGiven) {
        TextFile.write(file, text);
      } else if (!earlier.equals(assignment.contracts())) {
        TextFile.write(
            file,
            AssignmentText.withContracts(new AssignmentFile(file, course), assignment.contracts()));
      }
      if (assignment.usesOwnContracts()) {
        new OwnContractGuard(course).remember(file);
      }
      draft.publish();
    }
    lab.print(
        students.isEmpty()
            ? "The handout is in " + out.path()
            : "The handouts are in " + out.path() + ". Give each student only their own folder.",
        "Its points, deadline and other settings are in " + file + ". Keep that from the students.",
        "",
        "To grade what comes back:",
        "%s grade SUBMISSIONS --assignment \"%s\" --out \"%s\""
            .formatted(Launcher.LAB, file, beside(out.path(), "-grades")));
  }

  /** A file with own data and no contracts is of a class that has the stock one, and keeps it. */
  private boolean drawsContracts(Assignment assignment) throws IOException {
    Path given = options.file();
    return assignment.hasOwnData()
        && (given == null
            || !assignment.contracts().isEmpty()
            || !new AssignmentFile(given, lab.course()).read().hasOwnData());
  }

  private Assignment assignment(Course course) throws IOException {
    Assignment assignment = options.of(course);
    if (options.file() == null) {
      assignment = assignment.withScoring(Rubric.usualPoints(course.exercises()), List.of());
    }
    if (options.namesRoster()) {
      assignment = assignment.withRoster(assignment.roster(), true);
    }
    DataOptions data = assignment.data();
    if (rows != null) {
      if (assignment.hasOwnData()) {
        throw new LabError(
            "With a roster, each student's number of rows is drawn. Leave --rows out.");
      }
      data = DataOptions.COPY.with("rows", rows).with("seed", data.plan().seed());
    }
    if (seed != null) {
      boolean needsSizes = data.isCopy() && !assignment.hasOwnData();
      data = (needsSizes ? DataOptions.sizedLike(course.data()) : data).with("seed", seed);
    }
    data.plan();
    return assignment.withData(data);
  }

  private static Path beside(Path folder, String ending) {
    Path named =
        folder.endsWith(".") || folder.endsWith("..")
            ? folder.toAbsolutePath().normalize()
            : folder;
    return named.resolveSibling(named.getFileName() + ending);
  }
}
