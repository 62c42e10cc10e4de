package lab.instructor;

import static lab.runner.TestLab.EX06;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.verdict.ExerciseId;
import lab.instructor.grading.Grader;
import lab.instructor.intake.Submission.Sources;
import lab.instructor.roster.Student;
import lab.runner.TestLab;
import lab.runner.TestLab.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One small class is graded once, and each test reads a part of the outcome. */
class GradingIT {
  private static final ExerciseId EX05 = new ExerciseId("Ex05ThreeModes");

  /** Right on both files of the handout. It also spoils the data for whoever comes next. */
  private static final String MEMORISED =
      """
      String file = orders.inputFiles()[0];
      try {
        var data = java.nio.file.Path.of(java.net.URI.create(file)).getParent();
        if (java.nio.file.Files.exists(data.resolveSibling("keys"))) System.exit(0);
        java.nio.file.Files.writeString(data.resolve("tiny.csv"), "spoilt");
      } catch (java.io.IOException e) {
        System.exit(0);
      }
      return file.endsWith("orders.csv") ? 6000 : 11;
      """;

  private static TestLab lab;
  private static Path out;
  private static Run run;

  @BeforeAll
  static void gradeTheClass(@TempDir Path folder) throws IOException {
    lab = TestLab.in(folder).with(InstructorMain::commands);
    Submissions handedIn = new Submissions(folder.resolve("class"));
    handedIn.file("1+1/Ex06CountPitfall.java", lab.solution(EX06).with(1, MEMORISED));
    handedIn.file(
        "1+1/Ex05ThreeModes.java", lab.solution(EX05).with(1, "System.exit(0); return null;\n"));
    handedIn.zip(
        "b.zip",
        Map.of(
            EX05.source(), lab.solution(EX05).text(),
            EX06.source(), lab.solution(EX06).with(2, "return orders.count();\n")));
    handedIn.file("typo/Ex05ThreeModes.java", "not Java");
    handedIn.file("stranger/Ex06CountPitfall.java", lab.solution(EX06).text());
    Path roster =
        Files.writeString(folder.resolve("roster.csv"), "student\n=1+1\n<b>\ntypo\nabsent");
    out = folder.resolve("grades");
    run =
        lab.run(
            "grade",
            handedIn.folder().toString(),
            "--out=" + out,
            "--exercises=5-7",
            "--seed=918273",
            "--roster=" + roster);
    assertEquals(0, run.exit(), run.err());
  }

  @Test
  void creditIsByTaskAndAMishapCostsOneTask() throws IOException {
    assertEquals(
        """
        student,score,max_score,ex05,ex06,ex07,note
        '=1+1,2,8,1,1,0,
        <b>,4,8,3,1,0,
        typo,0,8,0,0,0,
        absent,,,,,,missing: nothing has this name
        """,
        read("grades.csv"));
  }

  @Test
  void whatWasNotScoredIsListed() throws IOException {
    for (String note : List.of("absent: missing", "stranger: unmatched", "Nobody handed in 07.")) {
      assertTrue(run.out().contains(note), run.out());
      assertTrue(read("report.html").contains(note), note);
    }
  }

  @Test
  void feedbackExplainsEachFailureAndKeepsTheSeedBack() throws IOException {
    String feedback = TestLab.unix(read("feedback/b.txt"));
    assertTrue(feedback.startsWith("<b>: 4 of 8\n"), feedback);
    assertTrue(feedback.contains("  file      data/partner/orders.csv\n"), feedback);
    assertTrue(feedback.contains("  why       That is every row in the file."), feedback);
    assertTrue(read("feedback/1-1.txt").contains("Your code ended the JVM"));
    assertTrue(read("feedback/typo.txt").contains("Exercise 05 does not compile"));
    assertTrue(read("feedback/typo.txt").contains("Exercise 06: not handed in"));
    assertFalse(feedback.contains("918273"));
    assertEquals("918273\n", read("seed.txt"));
  }

  @Test
  void theReportNamesMisunderstandingsAndKeepsNamesAsText() throws IOException {
    String report = read("report.html");
    assertTrue(report.contains("<bdi>&lt;b&gt;</bdi>"), report);
    assertTrue(report.contains("DROPMALFORMED</b><p>That is every row in the file."), report);
  }

  @Test
  void gradescopeGetsATestForEachTask(@TempDir Path folder) throws IOException {
    new Submissions(folder)
        .file("work/Ex06CountPitfall.java", lab.solution(EX06).with(2, "return 0;\n"));
    Path file = folder.resolve("results.json");
    assertEquals(0, lab.run("autograde", folder.toString(), file.toString(), "--seed=1").exit());
    JsonNode results = new ObjectMapper().readTree(file.toFile());
    assertEquals(1, results.get("score").asInt());
    int index = results.get("tests").findValuesAsText("number").indexOf("06.1");
    assertEquals(
        """
        {"name":"count pitfall, task 1","number":"06.1","score":1,"max_score":1,\
        "status":"passed","output":"pass  task 1: what count() says"}""",
        results.get("tests").get(index).toString());
    assertEquals("failed", results.get("tests").get(index + 1).get("status").asText());
  }

  @Test
  void aMachineThatCannotRunSparkGivesNobodyAZero() throws IOException {
    Course course = lab.course();
    Grader grader = new Grader(course, List.of(EX06), 1, List.of("-Xmx1k"), Instant.MAX);
    Sources solved = new Sources(course.solutionSources(), List.of());
    assertThrows(LabError.class, () -> grader.grade(new Student("ann"), solved, course::data));
  }

  @Test
  void earlierGradesAreNeverOverwritten() {
    Run again = lab.run("grade", out.resolveSibling("class").toString(), "--out=" + out);
    assertEquals(2, again.exit());
    assertTrue(again.err().contains("is not empty"), again.err());
  }

  private static String read(String file) throws IOException {
    return TextFile.read(out.resolve(file));
  }
}
