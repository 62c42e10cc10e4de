package lab.instructor.roster;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lab.harness.text.LabError;

/** A class list: a CSV file with a column that names each student once. */
public final class Roster {
  /** The headings of that column, the preferred one first. */
  private static final List<String> HEADINGS = List.of("student", "name", "id", "email");

  private static final char[] SEPARATORS = {',', ';', '\t'};
  private static final int MAX_BYTES = 2_000_000;

  private final Path file;

  private Roster(Path file) {
    this.file = file;
  }

  public static List<Student> read(Path file) throws IOException {
    return new Roster(file).students();
  }

  private List<Student> students() throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
      throw problem("is missing, or is not a file of at most 2 MB", "Check the path.");
    }
    for (char separator : SEPARATORS) {
      List<CsvRecord> rows = rows(separator);
      for (int i = 0; i < rows.size(); i++) {
        List<String> header = headings(rows.get(i));
        for (String heading : HEADINGS) {
          if (header.contains(heading)) {
            return students(rows.get(i), rows.subList(i + 1, rows.size()), header.indexOf(heading));
          }
        }
      }
    }
    throw problem(
        "has no column headed student, name, id or email",
        "Put one of those words above the names, and save it as CSV UTF-8.");
  }

  private List<Student> students(CsvRecord header, List<CsvRecord> rows, int column) {
    List<Student> students = new ArrayList<>();
    Map<String, Long> lines = new HashMap<>();
    for (CsvRecord row : rows) {
      List<String> cells = cells(row);
      if (cells.stream().allMatch(String::isEmpty) || headings(row).equals(headings(header))) {
        continue;
      }
      long line = row.getStartingLineNumber();
      String name = column < cells.size() ? cells.get(column) : "";
      if (name.isEmpty()) {
        throw problem("names nobody on line " + line, "Fill that cell in, or delete the row.");
      }
      if (name.contains("\uFFFD")) {
        throw problem("is not UTF-8 on line " + line, "Save it as CSV UTF-8.");
      }
      if (cells.stream().skip(header.getFieldCount()).anyMatch(cell -> !cell.isEmpty())
          || row.getField(column).strip().contains("\n")) {
        throw problem(
            "does not fit its header on line " + line,
            "Put quotes around a name with a comma, and close each quote.");
      }
      Student student = new Student(name);
      Long earlier = lines.put(student.identity(), line);
      if (earlier != null) {
        throw problem(
            "has %s twice, on lines %d and %d".formatted(name, earlier, line),
            "Delete one, or give each an id in a column headed student.");
      }
      students.add(student);
    }
    if (students.isEmpty()) {
      throw problem("has no student below its header", "Add a row for each.");
    }
    return students;
  }

  private List<CsvRecord> rows(char separator) throws IOException {
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .detectBomHeader(true)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .trimWhitespacesAroundQuotes(true)
            .ofCsvRecord(file)) {
      return reader.stream().toList();
    } catch (CsvParseException notWithThisSeparator) {
      return List.of();
    }
  }

  private static List<String> cells(CsvRecord row) {
    return row.getFields().stream().map(cell -> cell.replaceAll("[\\h\\s]+", " ").strip()).toList();
  }

  private static List<String> headings(CsvRecord row) {
    return cells(row).stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
  }

  private LabError problem(String what, String fix) {
    return new LabError("The roster " + file + " " + what + ".\n" + fix);
  }
}
