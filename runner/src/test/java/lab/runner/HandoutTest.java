package lab.runner;

import static java.util.stream.Collectors.joining;
import static lab.runner.TestLab.EX06;
import static lab.runner.TestLab.KIT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import lab.harness.verdict.ExerciseId;
import lab.runner.TestLab.Run;
import lab.runner.course.Course;
import lab.runner.course.Figures;
import lab.runner.course.FileTree;
import lab.runner.instructor.intake.Submission;
import lab.runner.instructor.intake.Submission.Sources;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
  private static final TestLab WHOLE_KIT = new TestLab(KIT);

  private static Course handout;

  @TempDir Path folder;

  @BeforeAll
  static void handOut(@TempDir Path parent) {
    handout = make(parent.resolve("hand [out]"), "--seed=7", "--exercises=5-6,12");
  }

  @Test
  void itHasTheChosenStubsAndNoTraceOfTheRest() throws IOException {
    assertEquals(
        List.of("05", "06", "12"), handout.exercises().stream().map(ExerciseId::number).toList());
    assertEquals(KIT.stub(EX06), Course.read(handout.studentFile(EX06)));
    Pattern secret =
        Pattern.compile(
            "lab[./](quarantine|generator)|// TASK \\d+: [a-z ]+\\.|# Wrong solutions|lab quarantine");
    for (Path file : FileTree.files(handout.root())) {
      String name = handout.root().relativize(file).toString();
      assertFalse(secret.matcher(Course.read(file)).find(), name);
      assertFalse(name.matches(".*Ex(?!05|06|12)\\d\\d.*"), name);
    }
  }

  @Test
  void itsHandbookFitsItsDataAndHasNoDeadLink() throws IOException {
    String handbook = Course.read(handout.handbook());
    assertEquals(handbook, Figures.refresh(handbook, handout.data().keys()));
    assertEquals(List.of("05", "06", "12"), matches("(?m)^## (\\d\\d) ", handbook));
    assertTrue(handbook.contains("(#05-the-three-modes) | 05, 06 |\n"), handbook);
    for (String number : matches("]\\(#(\\d\\d)-", handbook)) {
      assertTrue(handbook.contains("\n## " + number), number);
    }
    for (String file : matches("]\\(([^#:)]+)[#)]", handbook)) {
      assertTrue(Files.exists(handout.root().resolve(file)), file);
    }
  }

  @Test
  void itsToolsCompileWithoutTheKit() throws IOException {
    String libraries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry -> entry.endsWith(".jar") && !entry.matches(".*(target|fastcsv|jmustache).*"))
            .collect(joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(
            List.of("-proc:none", "-encoding", "UTF-8", "-cp", libraries, "-d", folder.toString()));
    for (String part : List.of("runner/src", "jshell/src", "exercises/src/test/java/lab/harness")) {
      FileTree.files(handout.root().resolve(part)).stream()
          .map(Path::toString)
          .filter(file -> file.endsWith(".java"))
          .forEach(arguments::add);
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertEquals(0, exit, errors::toString);
    Path services =
        Path.of("runner/src/main/resources/META-INF/services/lab.runner.cli.ExtraCommand");
    for (String command : Files.readAllLines(handout.root().resolve(services))) {
      assertTrue(Files.exists(folder.resolve(command.replace('.', '/') + ".class")), command);
    }
  }

  @Test
  void eachStudentGetsOwnDataWhoeverElseIsInTheClass() throws IOException {
    Course both = make(folder.resolve("both"), "--roster=" + roster("ann", "bob"));
    Course one = make(folder.resolve("one"), "--roster=" + roster("bob"));
    String key = "/data/keys/partner/orders.json";
    String bobs = Course.read(both.root().resolve("bob" + key));
    assertEquals(bobs, Course.read(one.root().resolve("bob" + key)));
    assertNotEquals(bobs, Course.read(both.root().resolve("ann" + key)));
  }

  @Test
  void aStudentCanResetSolveAndSubmit() throws IOException {
    Path root =
        make(folder.resolve("class"), "--exercises=6", "--roster=" + roster("Ann Lee")).root();
    TestLab lab = new TestLab(new Course(root.resolve("Ann-Lee")));
    lab.save(EX06, "ruined");
    assertEquals(0, lab.run("reset", "06").exit());
    assertEquals(KIT.stub(EX06), Course.read(lab.course().studentFile(EX06)));

    String work = WHOLE_KIT.solution(EX06).with(2, "return 0;\n");
    lab.save(EX06, work);
    Run submitted = lab.run("submit");
    assertTrue(
        submitted.out().contains("exercise 06, count pitfall: 1 of 2 tasks"), submitted.out());
    Sources received = (Sources) Submission.read(root.resolve("Ann-Lee/Ann-Lee.zip"), KIT);
    assertEquals(work, received.sources().get(EX06.source()));

    assertEquals(2, lab.run("submit", "--out=" + lab.course().handbook()).exit());
  }

  @Test
  void aMistypedMarkerStopsTheHandout() throws IOException {
    TestLab lab = TestLab.in(folder);
    Path solution =
        lab.course().root().resolve("solutions/src/main/java/lab/Ex06CountPitfall.java");
    Files.writeString(solution, Course.read(solution).replace("// TASK 2:", "// TASK 2"));
    Path out = folder.resolve("out");
    Run run = lab.run("handout", "--out=" + out);
    assertTrue(run.err().contains("would give the answer away"), run.err());
    assertEquals(List.of(), FileTree.files(out));
  }

  @Test
  void theAutograderHasItsScriptsAtTheRootAndNoSolutions() throws IOException {
    assertEquals(0, WHOLE_KIT.run("grade", "--gradescope", "--out=" + folder).exit());
    try (ZipFile zip = ZipFile.builder().setPath(folder.resolve("autograder.zip")).get()) {
      for (String script : List.of("setup.sh", "run_autograder")) {
        assertEquals("100755", Integer.toOctalString(zip.getEntry(script).getUnixMode()));
      }
      assertTrue(zip.stream().noneMatch(entry -> entry.getName().startsWith("solutions/")));
    }
  }

  private Path roster(String... names) throws IOException {
    return Files.writeString(folder.resolve("roster.csv"), "student\n" + String.join("\n", names));
  }

  private static Course make(Path out, String... options) {
    Run run =
        WHOLE_KIT.run(
            Stream.concat(Stream.of("handout", "--out=" + out), Stream.of(options))
                .toArray(String[]::new));
    assertEquals(0, run.exit(), run.err());
    return new Course(out);
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
