package lab.instructor;

import static lab.runner.TestLab.KIT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.harness.course.Course;
import lab.harness.data.Delivery;
import lab.harness.data.MarketKey;
import lab.runner.TestLab;
import lab.runner.TestLab.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the roster to the grades, with a contract for each student. */
class OwnContractGradingIT {
  private static final TestLab LAB = new TestLab(KIT, InstructorMain::commands);

  @Test
  void onlyTheJobForOnesOwnContractEarnsPoints(@TempDir Path term) throws IOException {
    Path roster = Files.writeString(term.resolve("class.csv"), "student\nauthor\ncopier\n");
    run("handout", "--exercises=20", "--roster=" + roster, "--out=" + term.resolve("a"));
    Course handout = new Course(term.resolve("a/author"));
    MarketKey key = new Delivery<>(handout.data(), "market/sample", MarketKey.class).key();
    Submissions handedIn = new Submissions(term.resolve("in"));
    for (String name : List.of("author", "copier")) {
      handedIn.file(name + "/Ex20Capstone.java", ReferenceCapstone.solving(key.contract()));
    }

    run(
        "grade",
        handedIn.folder().toString(),
        "--assignment=" + term.resolve("a.assignment.yaml"),
        "--no-sandbox",
        "--seed=5",
        "--out=" + term.resolve("grades"));
    assertEquals(
        List.of("student,score,max_score,ex20,note", "author,12,12,12,", "copier,0,12,0,"),
        Files.readAllLines(term.resolve("grades/grades.csv")));
  }

  private static void run(String... arguments) {
    Run run = LAB.run(arguments);
    assertEquals(0, run.exit(), run.err());
  }
}
