package lab.instructor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.harness.text.LabError;
import lab.instructor.roster.Roster;
import lab.instructor.roster.Student;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  private static final List<String> CLASS = List.of("Lee, Ann", "Zoë");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "student\n\"Lee, Ann\"\nZoë\n",
        "\uFEFFStudent,email\r\n\"Lee, Ann\",a@example.org\r\nZoë,z@example.org",
        "sep=;\nemail;Name\na@example.org;Lee, Ann\nz@example.org;Zoe\u0308\n",
        "Autumn term,,\n,,\nid,student,\n1, \"Lee, Ann\" ,\n,,\n\n2,Zoë\u00A0,\n,,\n",
        "Name,Role\n\"Lee, Ann\",Student\nZoë,Student\n",
        "student\tgroup\rLee, Ann\t1\rZoë\t2\r"
      })
  void aRosterReadsAsSpreadsheetsSaveIt(String text) throws IOException {
    assertEquals(CLASS, names(Files.writeString(folder.resolve("roster.csv"), text)));
  }

  @Test
  void excelsUnicodeTextReadsToo() throws IOException {
    String text = "\uFEFFstudent\tgroup\r\nLee, Ann\t1\r\nZoë\t2\r\n";
    assertEquals(CLASS, names(Files.writeString(folder.resolve("r.txt"), text, UTF_16LE)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ann/bob                     | has no column headed student",
        "student/                    | has no student below its header",
        "student/Ann Lee/bob/ann-lee | has ann-lee twice, on lines 2 and 4",
        "student,group/ann,1/,2      | names nobody on line 3",
        "student/Lee, Ann            | does not fit its header on line 2",
        "student/\"ann/bob/cy        | does not fit its header on line 2",
        "student/ann/Zoë             | is not UTF-8 on line 3"
      })
  void anAmbiguousRosterIsRefusedWithTheCause(String lines, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("r.csv"), lines.replace('/', '\n'), ISO_8859_1);
    String message = assertThrows(LabError.class, () -> Roster.read(file)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource({"../../etc/passwd, etc-passwd", "=1+1, 1-1", "<b>, b", "C:\\ann, C-ann"})
  void aNameMakesAPlainFileName(String name, String fileName) {
    assertEquals(fileName, new Student(name).fileName());
  }

  @Test
  void twoStudentsOfOneNameAreToldApartByTheirIds() throws IOException {
    Path file = Files.writeString(folder.resolve("r.csv"), "name,id\nAnn,7\nBob,8\nAnn,9\n");
    assertEquals(List.of("Ann (7)", "Bob", "Ann (9)"), names(file));
  }

  private static List<String> names(Path file) throws IOException {
    return Roster.read(file).students().stream().map(Student::name).toList();
  }
}
