package lab.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  private static final Path COMMITTED = Path.of("../data");

  @TempDir Path out;

  @ParameterizedTest
  @CsvSource({"en-US, UTC", "tr-TR, Pacific/Kiritimati", "ar-EG, America/St_Johns", "th-TH, Japan"})
  void theLessonPlanGivesTheCommittedDataAnywhere(String language, String zone) throws IOException {
    Locale locale = Locale.getDefault();
    TimeZone timeZone = TimeZone.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    try {
      Generator.generate(Plan.LESSON, out);
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(timeZone);
    }
    assertEquals(files(COMMITTED), files(out));
    for (Path file : files(out)) {
      assertEquals(-1, Files.mismatch(COMMITTED.resolve(file), out.resolve(file)), file::toString);
    }
  }

  @Test
  void anotherSeedGivesOtherBytes() throws IOException {
    Generator.generate(new Plan(7, Plan.LESSON_ROWS, Plan.LESSON.faults()), out);
    for (String file : List.of("partner/orders.csv", "partner/tiny-2.csv", "retail/orders-2.csv")) {
      assertNotEquals(-1, Files.mismatch(COMMITTED.resolve(file), out.resolve(file)), file);
    }
  }

  @Test
  void aFolderWithOtherFilesIsLeftAlone() throws IOException {
    Files.writeString(out.resolve("notes.txt"), "mine");
    assertThrows(Refusal.class, () -> Generator.generate(Plan.LESSON, out));
    assertEquals(List.of(Path.of("notes.txt")), files(out));
  }

  @Test
  void itsOwnFilesAreReplacedAndMissingOnesPutBack() throws IOException {
    Generator.generate(Plan.LESSON.withSeed(7), out);
    Files.delete(out.resolve("partner/tiny.csv"));
    Files.writeString(out.resolve("partner/.DS_Store"), "the Finder's");
    Generator.generate(Plan.LESSON, out);
    assertEquals(files(COMMITTED), files(out));
    Path orders = Path.of("partner/orders.csv");
    assertEquals(-1, Files.mismatch(COMMITTED.resolve(orders), out.resolve(orders)));
    assertEquals("the Finder's", Files.readString(out.resolve("partner/.DS_Store")));
  }

  @Test
  void aFileThatSomebodyChangedIsLeftAlone() throws IOException {
    Generator.generate(Plan.LESSON, out);
    Path changed = Files.writeString(out.resolve("partner/tiny.csv"), "my own rows");
    String message =
        assertThrows(Refusal.class, () -> Generator.generate(Plan.LESSON, out)).getMessage();
    assertTrue(message.contains("tiny.csv has changed since it was generated"), message);
    assertEquals("my own rows", Files.readString(changed));
  }

  @Test
  void aDraftThatIsNotPublishedLeavesNothing() throws IOException {
    try (Draft draft = Draft.in(out)) {
      Files.writeString(draft.path().resolve("half.csv"), "order_id,cust");
    }
    assertEquals(List.of(), files(out));
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .map(folder::relativize)
          .sorted()
          .toList();
    }
  }
}
