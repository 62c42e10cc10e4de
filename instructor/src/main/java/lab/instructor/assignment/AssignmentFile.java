package lab.instructor.assignment;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Launcher;
import lab.harness.verdict.ExerciseId;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads an assignment from the YAML file that an instructor edits. */
public record AssignmentFile(Path path, Course course) {
  static final int FORMAT = 1;
  private static final ObjectMapper YAML =
      YAMLMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** Values are read as text, because YAML would take 010 for eight. */
  private record Settings(
      @Nullable String format,
      @Nullable String exercises,
      @Nullable Map<String, @Nullable String> points,
      @Nullable Map<String, @Nullable String> data,
      @Nullable String roster,
      boolean ownData,
      @Nullable String due,
      @Nullable String latePenalty,
      @Nullable List<@Nullable String> extraTests,
      @Nullable String gradebookColumn,
      @Nullable Map<String, @Nullable OneStudent> students,
      @Nullable Map<String, @Nullable String> contracts) {}

  private record OneStudent(
      @Nullable String score,
      @Nullable String due,
      @Nullable String handedIn,
      @Nullable String note) {}

  public Assignment read() throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new LabError(
          "There is no assignment file %s.\n%s handout writes one beside the handout."
              .formatted(path, Launcher.LAB));
    }
    String text = TextFile.read(path);
    try {
      if (YAML.readTree(text).path("format").asInt() != FORMAT) {
        throw new LabError(
            "It has no line \"format: 1\". It is another kind of file, or a later lab wrote it.");
      }
      return assignment(YAML.readValue(text, Settings.class));
    } catch (JsonProcessingException wrong) {
      JsonLocation at = wrong.getLocation();
      String line =
          at == null || wrong instanceof UnrecognizedPropertyException
              ? ""
              : ", line " + at.getLineNr();
      throw new LabError(path + line + ": " + describe(wrong));
    } catch (LabError wrong) {
      throw new LabError(path + ": " + wrong.getMessage());
    }
  }

  private Assignment assignment(Settings given) throws IOException {
    List<ExerciseId> exercises =
        given.exercises() == null
            ? course.exercises()
            : ExerciseList.parse(given.exercises(), "exercises", course);
    Map<ExerciseId, Double> points = new HashMap<>(Rubric.usualPoints(course.exercises()));
    for (var entry : orEmpty(given.points()).entrySet()) {
      points.put(course.exercise(entry.getKey()), number("points", entry.getValue()));
    }
    Map<String, Long> values = new LinkedHashMap<>();
    orEmpty(given.data()).forEach((option, value) -> values.put(option, whole(option, value)));
    DataOptions data = new DataOptions(values);
    data.plan();
    Map<String, Adjustment> adjustments = new LinkedHashMap<>();
    orEmpty(given.students()).forEach((name, own) -> adjustments.put(name, adjustment(name, own)));
    List<Path> tests = new ArrayList<>();
    if (given.extraTests() != null) {
      given.extraTests().forEach(name -> tests.add(beside(requireNonNullElse(name, ""))));
    }
    return new Assignment(
        exercises,
        points,
        data,
        given.roster() == null ? null : beside(given.roster()),
        given.ownData(),
        latePolicy(given),
        tests,
        requireNonNullElse(given.gradebookColumn(), ""),
        adjustments,
        contracts(given));
  }

  private static OwnContracts contracts(Settings given) {
    Map<String, Long> numbers = new LinkedHashMap<>();
    orEmpty(given.contracts())
        .forEach((name, number) -> numbers.put(name, whole("The contract of " + name, number)));
    if (!numbers.isEmpty() && !given.ownData()) {
      throw new LabError(
          "It has contracts, but own-data is not true. Set that, or delete the contracts.");
    }
    return new OwnContracts(numbers);
  }

  private static LatePolicy latePolicy(Settings given) {
    String penalty = requireNonNullElse(given.latePenalty(), "0%");
    if (!penalty.endsWith("%")) {
      throw new LabError("late-penalty is \"" + penalty + "\". Write a percentage, like 10%.");
    }
    double percent = number("late-penalty", StringUtils.chop(penalty).strip());
    if (percent > 0 && given.due() == null) {
      throw new LabError("There is a late-penalty, but no deadline. Add a line due: with one.");
    }
    return new LatePolicy(time("due", given.due()), percent);
  }

  private static Adjustment adjustment(String name, @Nullable OneStudent own) {
    String note = own == null ? null : own.note();
    if (own == null || note == null || note.isBlank()) {
      throw new LabError(name + " has no note. Add a line note: with the reason for the change.");
    }
    return new Adjustment(
        own.score() == null ? null : number("score", own.score()),
        time("due", own.due()),
        time("handed-in", own.handedIn()),
        note.strip());
  }

  private Path beside(String name) {
    try {
      return path.toAbsolutePath().resolveSibling(name).normalize();
    } catch (InvalidPathException unspellable) {
      throw new LabError("\"" + name + "\" is not a path here. Check it, or set LC_ALL=C.UTF-8.");
    }
  }

  private static double number(String setting, @Nullable String text) {
    if (text == null || !text.matches("\\d{1,6}(\\.\\d+)?")) {
      throw new LabError("%s has \"%s\". Write a number, like 4 or 2.5.".formatted(setting, text));
    }
    return Double.parseDouble(text);
  }

  private static long whole(String setting, @Nullable String text) {
    try {
      return Long.parseLong(requireNonNullElse(text, ""));
    } catch (NumberFormatException wrong) {
      throw new LabError("%s is \"%s\". Write a whole number, like 7000.".formatted(setting, text));
    }
  }

  /** A date alone means the end of that day. */
  private static @Nullable LocalDateTime time(String setting, @Nullable String text) {
    try {
      return text == null
          ? null
          : LocalDateTime.parse(text.contains(":") ? text.replace(' ', 'T') : text + "T23:59");
    } catch (DateTimeParseException wrong) {
      throw new LabError("%s is \"%s\". Write it like 2027-02-01 23:59.".formatted(setting, text));
    }
  }

  private static <V extends @Nullable Object> Map<String, V> orEmpty(
      @Nullable Map<String, V> given) {
    return given == null ? Map.of() : given;
  }

  private static String describe(JsonProcessingException wrong) {
    if (wrong instanceof UnrecognizedPropertyException unknown) {
      return "There is no setting \"%s\" in this place. Choose from: %s"
          .formatted(
              unknown.getPropertyName(),
              unknown.getKnownPropertyIds().stream()
                  .map(String::valueOf)
                  .sorted()
                  .collect(joining(", ")));
    }
    if (wrong instanceof MismatchedInputException mismatch) {
      return "The value of %s has the wrong form. Compare it with the example in docs/grading.md."
          .formatted(
              mismatch.getPath().stream()
                  .map(JsonMappingException.Reference::getFieldName)
                  .filter(Objects::nonNull)
                  .collect(joining(", ")));
    }
    return "This is not valid YAML. Write each setting once, indent with spaces, and put quotes around text with a colon.\n"
        + wrong.getOriginalMessage().strip();
  }
}
