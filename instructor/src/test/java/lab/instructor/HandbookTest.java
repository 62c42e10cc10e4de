package lab.instructor;

import static lab.runner.TestLab.KIT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lab.harness.files.TextFile;
import lab.harness.verdict.ExerciseId;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.instructor.handout.HandbookFigures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandbookTest {
  private final String handbook = TextFile.read(KIT.root().resolve("LAB.md"));

  HandbookTest() throws IOException {}

  @Test
  void everyFigureIsTheKeys() throws IOException {
    String blanked = handbook.replaceAll("\\[[^\\[\\]]+](\\[[\\w-]+])", "[?]$1");
    assertTrue(blanked.contains("[?][survivors]"));
    assertEquals(handbook, HandbookFigures.refresh(blanked, KIT.data().keys()));
  }

  @Test
  void noLargeNumberStandsWithoutItsKey() {
    String prose = handbook.replaceAll("(?s)```.*?```|`[^`]*`|\\[[^\\[\\]]+]\\[[\\w-]+]", "");
    assertEquals(
        List.of(),
        Pattern.compile("\\b\\d{1,3}(,\\d{3})+\\b|\\b\\d{3,} (rows|lines)")
            .matcher(prose)
            .results()
            .map(MatchResult::group)
            .toList());
  }

  @Test
  void everyExerciseHasItsSection() throws IOException {
    for (ExerciseId exercise : KIT.exercises()) {
      assertTrue(handbook.contains("\n## " + exercise.number() + " "), exercise.className());
      assertTrue(
          handbook.contains("`mvn test -Dex=" + exercise.number() + "`"), exercise.className());
    }
  }

  @Test
  void thePrimerRunsAndPrintsWhatTheHandbookShows(@TempDir Path folder) throws Exception {
    Path primer = KIT.root().resolve("solutions/src/main/java/lab/Primer.java");
    assertTrue(handbook.contains("```java\n" + TextFile.read(primer) + "```"));

    // A path with no brackets, since the primer's session is a stock one.
    Files.copy(
        KIT.data().file("retail/orders"),
        Files.createDirectories(folder.resolve("data/retail")).resolve("orders.csv"));

    File printed = folder.resolve("printed").toFile();
    Process run =
        new SparkJvm(KIT.root(), JvmTuning.ONE_RUN, List.of("-Djava.io.tmpdir=" + folder))
            .running(primer.toString())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .redirectOutput(printed)
            .start();
    assertEquals(0, run.waitFor());
    String table = TextFile.read(printed.toPath()).strip();
    assertTrue(handbook.contains("```text\n" + table + "\n```"), table);
  }
}
