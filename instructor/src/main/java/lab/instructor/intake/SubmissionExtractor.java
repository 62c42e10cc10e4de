package lab.instructor.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import lab.harness.course.Course;
import lab.harness.verdict.ExerciseId;
import lab.instructor.intake.Submission.Sources;
import lab.instructor.intake.Submission.Withheld;
import lab.runner.course.Solutions;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Picks a student's work out of all the Java {@code files} that they handed in. */
record SubmissionExtractor(Course course, SortedMap<String, String> files) {
  private static final String PACKAGE = Course.STUDENT_SOURCES + "/lab/";
  private static final Pattern LIKE_AN_EXERCISE = Pattern.compile("(?i)ex\\d+.*(?<!Test)\\.java");

  /** A class of the student's own, from the exercises' folder. It cannot pose as the kit's. */
  private static final Pattern OWN_CLASS =
      Pattern.compile(
          "(?!(harness|runner|generator|quarantine|shell)/|Ex\\d\\d\\w*Test\\.)[\\p{L}\\p{N}_/]+\\.java");

  Submission submission() throws IOException {
    Map<String, String> stubs = new Solutions(course).stubs();
    Map<String, String> sources = new TreeMap<>();
    Set<String> folders = new LinkedHashSet<>();
    for (ExerciseId exercise : course.exercises()) {
      List<String> copies = copies(name(exercise.source()), stubs.get(exercise.source()));
      for (String copy : copies) {
        String text = files.getOrDefault(copy, "");
        if (!sources.computeIfAbsent(exercise.source(), first -> text).equals(text)) {
          return new Withheld("doubled: " + copies.get(0) + " and " + copy + " differ");
        }
        folders.add(StringUtils.substringBeforeLast(copy, "/") + "/");
      }
    }
    if (sources.isEmpty()) {
      return new Withheld("empty: no file in it has the name of an exercise");
    }
    List<String> strays =
        files.keySet().stream()
            .map(SubmissionExtractor::name)
            .filter(LIKE_AN_EXERCISE.asMatchPredicate())
            .filter(name -> !sources.containsKey(PACKAGE + name))
            .distinct()
            .toList();
    stubs.entrySet().stream()
        .filter(stub -> !LIKE_AN_EXERCISE.matcher(name(stub.getKey())).matches())
        .forEach(given -> sources.put(given.getKey(), given.getValue()));
    for (String folder : folders) {
      files
          .subMap(folder, folder + Character.MAX_VALUE)
          .forEach(
              (path, text) -> {
                String within = path.substring(folder.length());
                if (OWN_CLASS.matcher(within).matches()) {
                  sources.putIfAbsent(PACKAGE + within, text);
                }
              });
    }
    return new Sources(sources, strays);
  }

  /** An untouched stub gives way to any other copy. */
  private List<String> copies(String name, @Nullable String stub) {
    List<String> all = files.keySet().stream().filter(path -> name(path).equals(name)).toList();
    List<String> worked = new ArrayList<>(all);
    worked.removeIf(path -> files.getOrDefault(path, "").equals(stub));
    return worked.isEmpty() ? all : worked;
  }

  private static String name(String path) {
    return StringUtils.substringAfterLast(path, "/");
  }
}
