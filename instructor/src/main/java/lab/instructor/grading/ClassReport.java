package lab.instructor.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.harness.verdict.ExerciseResult.Tested;
import lab.harness.verdict.VerdictText;
import org.apache.commons.io.IOUtils;

/**
 * report.html: who got how far, and what the class misunderstood. The template escapes all text.
 */
record ClassReport(Gradebook book) {
  private static final int MAX_MISUNDERSTANDINGS = 12;
  private static final int TOP_SHADE = 4;

  private record Misunderstanding(String exercise, int task, String title, String why) {}

  String html() throws IOException {
    List<Grade> scored = book.grades().stream().filter(Grade::isScored).toList();
    int points = scored.stream().mapToInt(Grade::score).sum();
    int most = scored.stream().mapToInt(Grade::maxScore).sum();
    Map<String, Object> page =
        Map.of(
            "seed", book.seed(),
            "scored", scored.size(),
            "students", book.grades().size(),
            "mean", percent(points, most),
            "notes", book.notes(),
            "hasNotes", !book.notes().isEmpty(),
            "exercises",
                IntStream.range(0, book.exercises().size())
                    .mapToObj(i -> column(i, scored))
                    .toList(),
            "rows", scored.stream().map(ClassReport::row).toList(),
            "misunderstandings", misunderstandings(scored));
    return Mustache.compiler()
        .compile(IOUtils.toString(ClassReport.class.getResource("report.html"), UTF_8))
        .execute(page);
  }

  private Map<String, Object> column(int index, List<Grade> scored) {
    List<ExerciseScore> marks = scored.stream().map(grade -> grade.marks().get(index)).toList();
    int points = marks.stream().mapToInt(ExerciseScore::score).sum();
    int most = marks.stream().mapToInt(mark -> mark.tasks().size()).sum();
    return Map.of(
        "number", book.exercises().get(index).number(),
        "title", book.exercises().get(index).title(),
        "percent", percent(points, most),
        "shade", shade(points, most));
  }

  private static Map<String, Object> row(Grade grade) {
    return Map.of(
        "name", grade.student().name(),
        "file", grade.student().fileName(),
        "score", grade.score() + " / " + grade.maxScore(),
        "cells", grade.marks().stream().map(ClassReport::cell).toList());
  }

  private static Map<String, Object> cell(ExerciseScore mark) {
    boolean ran = mark.result() instanceof Tested;
    return Map.of(
        "text", ran ? mark.score() + "/" + mark.tasks().size() : "\u2013",
        "shade", ran ? shade(mark.score(), mark.tasks().size()) : "none",
        "tip", VerdictText.PLAIN.line(mark.result()));
  }

  private static List<Map<String, Object>> misunderstandings(List<Grade> scored) {
    Map<Misunderstanding, List<String>> students = new LinkedHashMap<>();
    for (Grade grade : scored) {
      grade.marks().stream()
          .flatMap(ClassReport::shownBy)
          .forEach(
              shown ->
                  students
                      .computeIfAbsent(shown, first -> new ArrayList<>())
                      .add(grade.student().name()));
    }
    return students.entrySet().stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<Misunderstanding, List<String>> entry) -> -entry.getValue().size())
                .thenComparing(entry -> entry.getKey().exercise())
                .thenComparing(entry -> entry.getKey().task()))
        .limit(MAX_MISUNDERSTANDINGS)
        .map(entry -> finding(entry.getKey(), entry.getValue(), scored.size()))
        .toList();
  }

  private static Stream<Misunderstanding> shownBy(ExerciseScore mark) {
    return mark.failures().stream()
        .flatMap(
            task ->
                Stream.ofNullable(task.outcome().why())
                    .map(
                        why ->
                            new Misunderstanding(
                                mark.exercise().number(), task.task(), task.title(), why)));
  }

  private static Map<String, Object> finding(Misunderstanding shown, List<String> names, int all) {
    return Map.of(
        "where", "Exercise " + shown.exercise() + ", task " + shown.task() + ": " + shown.title(),
        "why", shown.why(),
        "count", names.size(),
        "percent", percent(names.size(), all),
        "names", String.join("; ", names));
  }

  /** Only none and all get the shades at the ends. */
  private static int shade(int points, int most) {
    return points == 0 ? 0 : 1 + (TOP_SHADE - 1) * points / most;
  }

  private static long percent(int part, int whole) {
    return Math.round(100.0 * part / Math.max(1, whole));
  }
}
