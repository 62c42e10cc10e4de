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
import lab.generator.plan.Plan;
import lab.generator.publish.StagingFolder;
import lab.harness.text.LabError;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    Generator.generate(Plan.LESSON.withSeed(7), out);
    for (String file : List.of("partner/orders.csv", "partner/tiny-2.csv", "retail/orders-2.csv")) {
      assertNotEquals(-1, Files.mismatch(COMMITTED.resolve(file), out.resolve(file)), file);
    }
  }

  @Test
  void aFolderWithOtherFilesIsLeftAlone() throws IOException {
    Files.writeString(out.resolve("notes.txt"), "mine");
    assertThrows(LabError.class, () -> Generator.generate(Plan.LESSON, out));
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
        assertThrows(LabError.class, () -> Generator.generate(Plan.LESSON, out)).getMessage();
    assertTrue(message.contains("tiny.csv has changed since it was generated"), message);
    assertEquals("my own rows", Files.readString(changed));
  }

  @ParameterizedTest
  @CsvSource({
    "'\"rows\": 4', '\"rows\": 5'",
    "'\"crc32\": ', '\"crc32\": 1'",
    "'\"keyCrc32\": ', '\"note\": 1, \"keyCrc32\": '"
  })
  void aKeyThatSomebodyChangedIsLeftAlone(String before, String after) throws IOException {
    FileUtils.copyDirectory(COMMITTED.toFile(), out.toFile());
    Path key = out.resolve("keys/partner/tiny.json");
    String edited = Files.readString(key).replace(before, after);
    Files.writeString(key, edited);
    String message =
        assertThrows(LabError.class, () -> Generator.generate(Plan.LESSON, out)).getMessage();
    assertTrue(message.contains("tiny.json has changed since it was generated"), message);
    assertEquals(edited, Files.readString(key));
  }

  @Test
  void keysWithNoChecksumOfTheirOwnAreReplaced() throws IOException {
    FileUtils.copyDirectory(COMMITTED.toFile(), out.toFile());
    Path key = out.resolve("keys/partner/tiny.json");
    String current = Files.readString(key);
    String asInRelease101 = current.replaceAll(",\\s+\"keyCrc32\": \\d+", "");
    assertNotEquals(current, asInRelease101);
    Files.writeString(key, asInRelease101);
    Generator.generate(Plan.LESSON, out);
    assertEquals(current, Files.readString(key));
  }

  /** A folder in a file's place stops a move even for root, whom a read-only folder would not. */
  @ParameterizedTest
  @ValueSource(strings = {"corrections/monday.csv", "retail/orders.csv"})
  void aFailureHalfwayPutsEveryOldFileBack(String blocked) throws IOException {
    FileUtils.copyDirectory(COMMITTED.toFile(), out.toFile());
    Files.delete(out.resolve(blocked));
    Files.createDirectory(out.resolve(blocked));
    List<Path> before = files(out);
    String message =
        assertThrows(LabError.class, () -> Generator.generate(Plan.LESSON.withSeed(7), out))
            .getMessage();
    assertTrue(message.contains(out.resolve(blocked).toString()), message);
    assertEquals(before, files(out));
    for (Path file : before) {
      assertEquals(-1, Files.mismatch(COMMITTED.resolve(file), out.resolve(file)), file::toString);
    }
  }

  @Test
  void aStagingFolderThatIsNotPublishedLeavesNothing() throws IOException {
    try (StagingFolder staging = StagingFolder.in(out)) {
      Files.writeString(staging.path().resolve("half.csv"), "order_id,cust");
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
