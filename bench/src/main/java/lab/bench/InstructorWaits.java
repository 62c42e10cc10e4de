package lab.bench;

import static lab.bench.Workspace.ratio;
import static lab.bench.Workspace.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What an instructor waits for. */
record InstructorWaits(Workspace space, Timing stock) {
  private static final int SOLVED_SUBMISSIONS = 6;

  void generate() throws Exception {
    Timing cost =
        Timing.medianOf(
            space.runs(),
            () ->
                space.timeLab(
                    "generate", "--rows", "6000000", "--out", space.unusedPath("generated")));
    space.unusedPath("generated");
    report("Generate 6,000,000 rows", cost, ratio(cost, stock, "stock"));
  }

  /** The worst case, alone and in a small class: every task has to run. */
  void gradeSolved() throws Exception {
    Path submissions = Path.of(space.unusedPath("submissions"));
    handIn(submissions, 0, 1.0);
    Timing one = grade(submissions, space.unusedPath("grades"));
    report("Grade one submission with every exercise solved", one, ratio(one, stock, "stock"));

    for (int i = 1; i < SOLVED_SUBMISSIONS; i++) {
      handIn(submissions, i, 1.0);
    }
    reportEach("of those", SOLVED_SUBMISSIONS, grade(submissions, space.unusedPath("grades")));
  }

  /** The students have solved from 40% to all of the exercises, and left the rest untouched. */
  void gradeAClass(int students) throws Exception {
    Path submissions = Path.of(space.unusedPath("submissions"));
    for (int i = 1; i <= students; i++) {
      handIn(submissions, i, 0.4 + 0.6 * i / students);
    }
    String grades = space.unusedPath("grades");
    reportEach("different submissions", students, grade(submissions, grades));

    handIn(submissions, students + 1, 0.7);
    Timing again = grade(submissions, grades);
    report("Grade them again after one late submission", again, ratio(again, stock, "stock"));
  }

  private void reportEach(String what, int students, Timing all) {
    Timing each = new Timing(all.seconds() / students, all.megabytes());
    report(
        "Grade " + students + " " + what + ", for each student", each, ratio(each, stock, "stock"));
  }

  private void handIn(Path submissions, int student, double shareSolved)
      throws IOException, InterruptedException {
    Path folder = Files.createDirectories(submissions.resolve("student-" + student));
    List<Path> exercises = new ArrayList<>(space.exercises().values());
    Collections.shuffle(exercises, new Random(student));
    for (int i = 0; i < exercises.size(); i++) {
      Path name = exercises.get(i).getFileName();
      String text =
          i < shareSolved * exercises.size()
              ? Files.readString(exercises.get(i)) + "// student " + student + "\n"
              : Files.readString(space.kit().resolve("exercises/src/main/java/lab").resolve(name));
      Files.writeString(folder.resolve(name), text);
    }
  }

  private Timing grade(Path submissions, String out) throws IOException, InterruptedException {
    return space.timeLab("grade", submissions.toString(), "--seed", "7", "--out", out);
  }
}
