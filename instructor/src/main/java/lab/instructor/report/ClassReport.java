package lab.instructor.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lab.harness.course.Course;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.instructor.assignment.Points;
import lab.instructor.grading.ExerciseScore;
import lab.instructor.grading.Grade;
import lab.instructor.grading.Gradebook;
import lab.instructor.grading.TaskScore;
import lab.instructor.roster.Student;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * report.html, and a page for each student with their failures and code. The templates escape all
 * text, and the pages run no script.
 *
 * @param stubs the files that students started from
 */
record ClassReport(Gradebook book, Map<String, String> stubs) {
  private static final int MAX_MISUNDERSTANDINGS = 12;
  private static final Template CLASS_PAGE = template("report.html");
  private static final Template STUDENT_PAGE = template("student.html");

  /** One student's one task that shows a misunderstanding. */
  private record Sighting(Student student, ExerciseId exercise, TaskScore task, String why) {}

  String html() {
    List<Grade> tested = book.grades().stream().filter(grade -> !grade.scores().isEmpty()).toList();
    double sum = book.scored().stream().mapToDouble(grade -> grade.score().orElseThrow()).sum();

    return CLASS_PAGE.execute(
        Map.of(
            "seed", book.seed(),
            "scored", book.scored().size(),
            "tested", tested.size(),
            "students", book.grades().size(),
            "mean", percent(sum, book.scored().size() * book.rubric().maxScore()),
            "noted", notes(),
            "classNotes", book.classNotes().stream().map(Printable::text).toList(),
            "exercises",
                IntStream.range(0, book.rubric().exercises().size())
                    .mapToObj(index -> column(index, tested))
                    .toList(),
            "rows", book.grades().stream().map(this::row).toList(),
            "misunderstandings", misunderstandings(tested)));
  }

  String html(Grade grade) {
    Map<String, String> others = new TreeMap<>(grade.sources());
    others
        .keySet()
        .removeIf(
            path ->
                path.matches(".*/lab/" + ExerciseId.NAME + "\\.java") && stubs.containsKey(path));
    others.entrySet().removeIf(file -> file.getValue().equals(stubs.get(file.getKey())));
    return STUDENT_PAGE.execute(
        Map.of(
            "name", grade.student().name(),
            "file", grade.student().fileName(),
            "result", book.result(grade),
            "notes", grade.notes().stream().map(Printable::text).toList(),
            "exercises", grade.scores().stream().map(score -> section(grade, score)).toList(),
            "others",
                others.entrySet().stream()
                    .map(file -> listing(file.getKey(), file.getValue()))
                    .toList()));
  }

  /** Students with the same notes share a line. */
  private List<Map<String, Object>> notes() {
    Map<String, List<Map<String, String>>> students = new LinkedHashMap<>();
    for (Grade grade : book.grades()) {
      students
          .computeIfAbsent(String.join("; ", grade.toCheck()), first -> new ArrayList<>())
          .add(Map.of("name", grade.student().name(), "file", grade.student().fileName()));
    }
    students.remove("");
    return students.entrySet().stream()
        .map(same -> Map.of("text", Printable.text(same.getKey()), "who", same.getValue()))
        .toList();
  }

  private Map<String, Object> section(Grade grade, ExerciseScore score) {
    String path = score.exercise().id().source();
    Map<String, Object> section = cell(score);
    section.put(
        "points", Points.text(score.score()) + " of " + Points.text(score.exercise().points()));
    section.put("failures", score.failures().stream().map(Printable::lines).toList());
    section.put(
        "code",
        score.wasAttempted()
            ? List.of(listing(path, grade.sources().getOrDefault(path, "")))
            : List.of());
    return section;
  }

  /** The lines that the student wrote stand out from those of the stub. */
  private Map<String, Object> listing(String path, String text) {
    Set<String> given = stubs.getOrDefault(path, "").lines().collect(Collectors.toSet());
    return Map.of(
        "path", path.substring(Course.STUDENT_SOURCES.length() + 1),
        "lines",
            text.lines()
                .map(line -> Map.of("line", Printable.lines(line), "isOwn", !given.contains(line)))
                .toList());
  }

  private Map<String, Object> column(int index, List<Grade> tested) {
    List<ExerciseScore> all = tested.stream().map(grade -> grade.scores().get(index)).toList();
    int passed = all.stream().mapToInt(score -> score.count(TaskScore.Credit.PASSED)).sum();
    int wrong = all.stream().mapToInt(score -> score.count(TaskScore.Credit.WRONG)).sum();
    ExerciseId exercise = book.rubric().exercises().get(index).id();
    return Map.of(
        "number", exercise.number(),
        "title", exercise.title(),
        "started", all.stream().filter(ExerciseScore::wasAttempted).count(),
        "right", passed + wrong == 0 ? "\u2013" : percent(passed, passed + wrong) + "%");
  }

  private Map<String, Object> row(Grade grade) {
    List<String> remarks = grade.remarks();
    return Map.of(
        "name", grade.student().name(),
        "file", grade.student().fileName(),
        "score", book.result(grade),
        "hasNote", !grade.notes().isEmpty(),
        "width", book.rubric().exercises().size(),
        "reason",
            grade.scores().isEmpty()
                ? List.of(StringUtils.substringBefore(remarks.get(remarks.size() - 1), ":"))
                : List.of(),
        "cells", grade.scores().stream().map(ClassReport::cell).toList());
  }

  private static Map<String, Object> cell(ExerciseScore score) {
    return new HashMap<>(
        Map.of(
            "number", score.exercise().id().number(),
            "title", score.exercise().id().title(),
            "summary", score.summary(),
            "tasks", score.tasks().stream().map(task -> mark(score, task)).toList()));
  }

  private static Map<String, Object> mark(ExerciseScore score, TaskScore task) {
    String kind =
        score.status() == ExerciseScore.Status.NOT_COMPILED
            ? "not compiled"
            : task.credit().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return Map.of(
        "task",
        task.number(),
        "taskTitle",
        task.title(),
        "kind",
        kind,
        "class",
        kind.replace(' ', '-'));
  }

  /** Tests give one misunderstanding the same words in every task, apart from any numbers. */
  private static List<Map<String, Object>> misunderstandings(List<Grade> tested) {
    Map<String, List<Sighting>> groups = new TreeMap<>();
    for (Grade grade : tested) {
      for (ExerciseScore score : grade.scores()) {
        for (TaskScore task : score.tasks()) {
          String why = task.why();
          if (why != null) {
            groups
                .computeIfAbsent(why.replaceAll("[\\d,]*\\d", ""), first -> new ArrayList<>())
                .add(new Sighting(grade.student(), score.exercise().id(), task, why));
          }
        }
      }
    }
    return groups.values().stream()
        .sorted(Comparator.comparing(group -> -students(group).size()))
        .limit(MAX_MISUNDERSTANDINGS)
        .map(group -> finding(group, tested.size()))
        .toList();
  }

  private static Map<String, Object> finding(List<Sighting> group, int all) {
    List<Map<String, String>> students = students(group);
    return Map.of(
        "why", group.get(0).why(),
        "places",
            group.stream()
                .map(
                    one ->
                        "%s, task %d: %s"
                            .formatted(
                                one.exercise().number(), one.task().number(), one.task().title()))
                .distinct()
                .sorted()
                .toList(),
        "count", students.size(),
        "percent", percent(students.size(), all),
        "who", students);
  }

  /** Each student once, with the first exercise that shows it. */
  private static List<Map<String, String>> students(List<Sighting> group) {
    Map<Student, Map<String, String>> first = new LinkedHashMap<>();
    for (Sighting one : group) {
      Student student = one.student();
      first.putIfAbsent(
          student,
          Map.of(
              "name",
              student.name(),
              "file",
              student.fileName(),
              "number",
              one.exercise().number()));
    }
    return List.copyOf(first.values());
  }

  private static long percent(double part, double whole) {
    return whole == 0 ? 0 : Math.round(100 * part / whole);
  }

  private static Template template(String name) {
    Mustache.TemplateLoader files =
        file -> new StringReader(IOUtils.toString(ClassReport.class.getResource(file), UTF_8));
    return Mustache.compiler().withLoader(files).loadTemplate(name);
  }
}
