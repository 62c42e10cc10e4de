package lab.bench;

import static lab.bench.Site.ratio;
import static lab.bench.Site.report;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** What an instructor waits for. */
record InstructorWaits(Site site, Cost stock) {
  void generate() throws Exception {
    Cost cost =
        Cost.medianOf(
            site.runs(),
            () -> site.timeLab("generate", "--rows", "6000000", "--out", site.vacant("generated")));
    site.vacant("generated");
    report("Generate 6,000,000 rows", cost, ratio(cost, stock, "stock"));
  }

  void gradeOne() throws Exception {
    Cost first = Cost.medianOf(site.runs(), () -> grade(1, "1-13"));
    report("Grade one solved submission, exercises 1-13", first, ratio(first, stock, "stock"));
    Cost all = Cost.medianOf(site.runs(), () -> grade(1, "1-20"));
    report("Grade one solved submission, exercises 1-20", all, ratio(all, stock, "stock"));
  }

  void gradeAClass(int students) throws Exception {
    Cost one = grade(1, "1-20");
    Cost many = grade(students, "1-20");
    report(
        "Grade " + students + " solved submissions, exercises 1-20", many, ratio(many, one, "one"));
  }

  private Cost grade(int students, String exercises) throws IOException, InterruptedException {
    Path submissions = Path.of(site.vacant("submissions"));
    for (int i = 1; i <= students; i++) {
      FileUtils.copyDirectory(
          site.kit().resolve("solutions/src/main").toFile(),
          submissions.resolve("student-" + i).toFile());
    }
    return site.timeLab(
        "grade",
        submissions.toString(),
        "--exercises",
        exercises,
        "--seed",
        "7",
        "--out",
        site.vacant("grades"));
  }
}
