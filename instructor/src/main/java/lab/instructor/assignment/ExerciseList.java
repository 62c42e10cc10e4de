package lab.instructor.assignment;

import java.io.IOException;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.harness.verdict.ExerciseId;

/** Some of the course's exercises, written like {@code 1-4,6,12}. */
public final class ExerciseList {
  private ExerciseList() {}

  /** {@code where} names the option or the setting that {@code list} came from. */
  public static List<ExerciseId> parse(String list, String where, Course course)
      throws IOException {
    SortedSet<ExerciseId> all = new TreeSet<>(course.exercises());
    SortedSet<ExerciseId> chosen = new TreeSet<>();
    // PowerShell hands a list with commas over as one with spaces.
    for (String range : list.strip().split("\\s*,\\s*|\\s+", -1)) {
      if (!range.matches("\\d+(-\\d+)?")) {
        throw new LabError(where + " is \"" + list + "\". Write it like 1-13 or 1-4,6,12.");
      }
      String[] ends = range.split("-");
      ExerciseId first = course.exercise(ends[0]);
      ExerciseId last = course.exercise(ends[ends.length - 1]);
      if (first.compareTo(last) > 0) {
        throw new LabError(where + " has " + range + ". Put the lower number first.");
      }
      chosen.addAll(all.subSet(first, last));
      chosen.add(last);
    }
    return List.copyOf(chosen);
  }

  static String format(List<ExerciseId> exercises) {
    List<Integer> numbers = exercises.stream().map(one -> Integer.valueOf(one.number())).toList();
    StringBuilder list = new StringBuilder();
    for (int number : numbers) {
      if (!numbers.contains(number - 1)) {
        list.append(list.isEmpty() ? "" : ",").append(number);
      } else if (!numbers.contains(number + 1)) {
        list.append('-').append(number);
      }
    }
    return list.toString();
  }
}
