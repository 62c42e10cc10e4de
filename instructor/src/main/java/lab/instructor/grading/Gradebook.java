package lab.instructor.grading;

import static java.nio.charset.StandardCharsets.US_ASCII;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lab.harness.verdict.ExerciseId;

/**
 * A graded class.
 *
 * @param unmatched the submissions that are nobody's
 */
public record Gradebook(
    long seed, List<ExerciseId> exercises, List<Grade> grades, List<String> unmatched) {

  public void write(Path folder) throws IOException {
    Files.writeString(folder.resolve("grades.csv"), csv());
    Files.writeString(folder.resolve("report.html"), new ClassReport(this).html());
    Files.writeString(folder.resolve("seed.txt"), seed + "\n");
    Path feedback = Files.createDirectory(folder.resolve("feedback"));
    for (Grade grade : grades) {
      Files.writeString(feedback.resolve(grade.student().fileName() + ".txt"), grade.feedback());
    }
  }

  /** What the instructor has to look at, a line for each. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    grades.stream()
        .filter(grade -> !grade.note().isEmpty())
        .forEach(grade -> notes.add(grade.student().name() + ": " + grade.note()));
    unmatched.forEach(name -> notes.add(name + ": unmatched: it is no student's folder or zip"));
    List<String> unseen = new ArrayList<>(exercises.stream().map(ExerciseId::number).toList());
    grades.stream()
        .flatMap(grade -> grade.marks().stream())
        .filter(ExerciseScore::wasHandedIn)
        .forEach(mark -> unseen.remove(mark.exercise().number()));
    if (!unseen.isEmpty()) {
      notes.add(
          "Nobody handed in " + String.join(" ", unseen) + ". Did you mean to add --exercises?");
    }
    return notes;
  }

  private String csv() throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().build(text)) {
      List<String> header = new ArrayList<>(List.of("student", "score", "max_score"));
      exercises.forEach(exercise -> header.add("ex" + exercise.number()));
      header.add("note");
      csv.writeRecord(header);
      grades.forEach(grade -> csv.writeRecord(row(grade)));
    }
    // Excel needs the mark to read UTF-8, and other programs trip over it: so only where needed.
    return (US_ASCII.newEncoder().canEncode(text.toString()) ? "" : "\uFEFF") + text;
  }

  /** A student who was not scored gets empty cells, which no average takes for zeros. */
  private List<String> row(Grade grade) {
    List<String> cells = new ArrayList<>(List.of(asText(grade.student().name())));
    if (grade.isScored()) {
      cells.addAll(List.of(Integer.toString(grade.score()), Integer.toString(grade.maxScore())));
      grade.marks().forEach(mark -> cells.add(Integer.toString(mark.score())));
    } else {
      cells.addAll(Collections.nCopies(2 + exercises.size(), ""));
    }
    cells.add(grade.note());
    return cells;
  }

  /** An apostrophe keeps a spreadsheet from running a name as a formula. */
  private static String asText(String name) {
    return name.replaceFirst("^(?=\\s*[=+\\-@])", "'");
  }
}
