package lab.instructor;

import static lab.runner.TestLab.EX06;
import static lab.runner.TestLab.KIT;
import static lab.runner.TestLab.SOLUTIONS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lab.instructor.intake.Submission;
import lab.instructor.intake.Submission.Sources;
import lab.instructor.intake.Submission.Withheld;
import lab.instructor.intake.SubmissionIndex;
import lab.instructor.roster.Student;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntakeTest {
  private static final String FILE = "Ex06CountPitfall.java";
  private static final String LAB = "exercises/src/main/java/lab/";

  private Submissions handedIn;

  @BeforeEach
  void start(@TempDir Path folder) {
    handedIn = new Submissions(folder.resolve("class"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "./", "my lab/" + LAB, "work\\lab\\", "../../", "/"})
  void anExerciseIsFoundAtAnyDepthAndNothingIsUnpacked(String folder) throws IOException {
    Path zip = handedIn.zip("ann.zip", Map.of(folder + FILE, "\uFEFFmine\r\n"));
    assertEquals("mine\n", sources(zip).sources().get(EX06.source()));
    try (Stream<Path> all = Files.walk(handedIn.folder().getParent())) {
      assertEquals(List.of(zip), all.filter(Files::isRegularFile).toList());
    }
  }

  @Test
  void ofAWholeLabOnlyTheStudentsOwnSourcesAreTaken() throws IOException {
    handedIn.zip(
        "ann/upload.zip",
        Map.of(
            LAB + FILE,
            "mine",
            LAB + "money/Cents.java",
            "my class",
            LAB + "Todo.java",
            "edited",
            LAB + "Ex06CountPitfallTest.java",
            "edited",
            LAB + "harness/Checks.java",
            "edited",
            LAB + "Ex05ThreeModes (1).java",
            "misnamed",
            "untouched/" + FILE,
            SOLUTIONS.stub(EX06),
            "__MACOSX/" + LAB + FILE,
            "the Finder's",
            ".lab/reference/" + FILE,
            "the reference",
            "solutions/src/main/java/lab/Ex01FirstRead.java",
            "the solution"));
    Sources taken = sources(handedIn.folder().resolve("ann"));
    assertEquals(
        Stream.of(FILE, "Primer.java", "Todo.java", "money/Cents.java").map(LAB::concat).toList(),
        List.copyOf(taken.sources().keySet()));
    assertEquals("mine", taken.sources().get(EX06.source()));
    assertEquals(SOLUTIONS.stubs().get(LAB + "Todo.java"), taken.sources().get(LAB + "Todo.java"));
    assertEquals(List.of("Ex05ThreeModes (1).java"), taken.strays());
  }

  @Test
  void whatIsUnclearIsWithheldWithItsReason() throws IOException {
    assertEquals(
        "doubled: /a/" + FILE + " and /b/" + FILE + " differ",
        reason(handedIn.zip("a.zip", Map.of("a/" + FILE, "one", "b/" + FILE, "another"))));
    assertEquals(
        "empty: no file in it has the name of an exercise",
        reason(handedIn.zip("b.zip", Map.of("essay.txt", "words"))));
    assertEquals(
        "unreadable: a zip is damaged or encrypted, or a file is locked",
        reason(handedIn.file("c.zip", "half a download")));
    assertEquals(
        "too large: its Java files and zips come to more than 20 MB",
        reason(handedIn.zip("d.zip", Map.of(FILE, " ".repeat(30_000_000)))));
  }

  @Test
  void aRosterClaimsOnlyWhatBearsItsNames() throws IOException {
    for (String name :
        List.of(
            "leeann_late_4711_0815_submission.zip",
            "ZOE.zip",
            "bob.zip",
            "bob (1).zip",
            "cy-young.zip",
            "cy.pdf",
            "__MACOSX/x.zip")) {
      handedIn.zip(name, Map.of(FILE, "mine"));
    }
    List<Student> roster = Stream.of("Lee, Ann", "Zoë", "Bob", "Cy").map(Student::new).toList();
    SubmissionIndex index = SubmissionIndex.in(handedIn.folder(), roster);
    assertInstanceOf(Sources.class, index.of(roster.get(0), KIT));
    assertInstanceOf(Sources.class, index.of(roster.get(1), KIT));
    assertEquals(new Withheld("doubled: bob (1).zip, bob.zip"), index.of(roster.get(2), KIT));
    assertEquals(new Withheld("missing: nothing has this name"), index.of(roster.get(3), KIT));
    assertEquals(List.of("cy-young.zip", "cy.pdf"), index.unmatched());
    assertFalse(index.byStudent().containsKey(new Student("cy-young")));
  }

  private static Sources sources(Path place) throws IOException {
    return assertInstanceOf(Sources.class, Submission.read(place, KIT));
  }

  private static String reason(Path place) throws IOException {
    return assertInstanceOf(Withheld.class, Submission.read(place, KIT)).reason();
  }
}
