package lab.instructor.capstone;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.instructor.assignment.AssignmentFile;
import lab.instructor.assignment.OwnContracts;
import lab.instructor.intake.Submission;
import lab.instructor.intake.SubmissionIndex;
import lab.instructor.roster.Student;
import org.apache.commons.lang3.StringUtils;

/**
 * Stops a class with contracts of their own from being graded on the stock contract, when the
 * instructor forgets the assignment file. The {@code kit} remembers the files that it wrote, which
 * no student can change. For a kit that did not write the handouts, each has a marker file.
 */
public record OwnContractGuard(Course kit) {
  private static final String MARKER = Course.STUDENT_SOURCES + "/lab/OwnContract.java";
  private static final String OR_STOCK =
      "\nIf this class has the stock contract, add --stock-contract.";

  /** The marker is a Java file, because those are what a student hands in. */
  static void mark(Course handout) throws IOException {
    TextFile.write(
        handout.root().resolve(MARKER),
        """
        package lab;

        /**
         * Your contract in lesson 20 is your own, so a classmate's job will not pass your tests. This
         * file tells the grader that. Hand it in with the others.
         */
        final class OwnContract {}
        """);
  }

  /** Notes that handouts with the contracts in {@code assignmentFile} exist. */
  public void remember(Path assignmentFile) throws IOException {
    Set<Path> files = new LinkedHashSet<>(List.of(assignmentFile.toRealPath()));
    files.addAll(files());
    TextFile.write(list(), StringUtils.join(files, "\n") + "\n");
  }

  /** Refuses if there is a sign that one of these students has a contract of their own. */
  public void requireStock(SubmissionIndex index) throws IOException {
    for (Path file : files()) {
      OwnContracts contracts = new AssignmentFile(file, kit).read().contracts();
      for (Student student : index.students()) {
        if (contracts.has(student)) {
          throw refusal(Printable.text(student.name()) + " was given", "\"" + file + "\"");
        }
      }
    }
    for (Student student : index.students()) {
      if (index.of(student, kit) instanceof Submission.Sources work
          && work.sources().containsKey(MARKER)) {
        throw refusal(
            Printable.text(student.name()) + " handed in OwnContract.java, and so has",
            "with the file that was written beside the handouts");
      }
    }
  }

  /** The same for an unknown class: it refuses if this kit gave anybody a contract. */
  public void requireStock() throws IOException {
    List<Path> files = files();
    if (!files.isEmpty()) {
      throw refusal("Each student of a class was given", "\"" + files.get(0) + "\"");
    }
  }

  private static LabError refusal(String who, String file) {
    return new LabError(
        who + " a contract of their own for exercise 20.\nAdd --assignment " + file + OR_STOCK);
  }

  /** Those that still exist, the newest first. */
  private List<Path> files() throws IOException {
    return Files.exists(list())
        ? TextFile.read(list()).lines().map(Path::of).filter(Files::isRegularFile).toList()
        : List.of();
  }

  private Path list() {
    return kit.root().resolve(".lab/assignments-with-contracts.txt");
  }
}
