package lab.instructor.assignment;

import com.fasterxml.jackson.databind.node.TextNode;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** The text of a new assignment file. It has no deadline and no student's adjustment yet. */
public final class AssignmentText {
  private static final Pattern FIRST_CONTRACT =
      Pattern.compile("(?m)^contracts:\\h*(?:#.*)?\\R(?:\\h*(?:#.*)?\\R)*( +)[^\\s{]");

  private AssignmentText() {}

  /** Paths in it start from the folder of {@code file}, so that the folder can be moved. */
  public static String of(Assignment assignment, Rubric rubric, Path file) throws IOException {
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    Path roster = assignment.roster();
    Map<String, Object> values =
        Map.of(
            "format", AssignmentFile.FORMAT,
            "exercises", ExerciseList.format(assignment.exercises()),
            "points", rubric.exercises().stream().map(AssignmentText::points).toList(),
            "data",
                assignment.data().values().entrySet().stream()
                    .map(option -> option.getKey() + ": " + option.getValue())
                    .toList(),
            "roster", roster == null ? List.of() : List.of(quoted(folder, roster)),
            "ownData", assignment.hasOwnData(),
            "contracts",
                assignment.contracts().numbers().entrySet().stream()
                    .map(AssignmentText::contract)
                    .toList(),
            "tests", assignment.extraTests().stream().map(test -> quoted(folder, test)).toList());
    return Mustache.compiler()
        .escapeHTML(false)
        .compile(
            TextFile.decode(
                IOUtils.toByteArray(AssignmentText.class.getResource("assignment.yaml"))))
        .execute(values);
  }

  /** The text of {@code file}, which has contracts, with those of {@code all} that it lacks. */
  public static String withContracts(AssignmentFile file, OwnContracts all) throws IOException {
    Map<String, Long> added = new LinkedHashMap<>(all.numbers());
    added.keySet().removeAll(file.read().contracts().numbers().keySet());
    String text = TextFile.read(file.path());
    Matcher first = FIRST_CONTRACT.matcher(text);
    if (!first.find()) {
      throw new LabError(
          file.path() + " needs a line contracts:, and each contract on its own line below that.");
    }
    StringBuilder lines = new StringBuilder();
    added.entrySet().forEach(entry -> lines.append(first.group(1) + contract(entry) + "\n"));
    return new StringBuilder(text).insert(first.start(1), lines).toString();
  }

  private static String contract(Map.Entry<String, Long> entry) {
    return new TextNode(entry.getKey()) + ": " + entry.getValue();
  }

  private static String points(GradedExercise exercise) {
    return "%s: %-5s # %s"
        .formatted(exercise.id().number(), Points.text(exercise.points()), exercise.id().title());
  }

  /** A string in JSON is also one in YAML. */
  private static String quoted(Path folder, Path path) {
    Path whole = path.toAbsolutePath().normalize();
    Path shown = whole.getRoot().equals(folder.getRoot()) ? folder.relativize(whole) : whole;
    return new TextNode(FilenameUtils.separatorsToUnix(shown.toString())).toString();
  }
}
