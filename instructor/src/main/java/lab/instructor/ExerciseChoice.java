package lab.instructor;

import java.io.IOException;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import lab.harness.course.Course;
import lab.harness.text.LabError;
import lab.harness.verdict.ExerciseId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that picks some of the course's exercises. */
final class ExerciseChoice {
  @Option(
      names = "--exercises",
      paramLabel = "LIST",
      description = "Such as 1-13 or 1-4,6,12. Default: all.")
  private @Nullable String list;

  /** The option as another command takes it, after a space. It is empty if none was given. */
  String asTyped() {
    return list == null ? "" : " --exercises \"" + list + "\"";
  }

  List<ExerciseId> of(Course course) throws IOException {
    SortedSet<ExerciseId> all = new TreeSet<>(course.exercises());
    if (list == null) {
      return List.copyOf(all);
    }
    SortedSet<ExerciseId> chosen = new TreeSet<>();
    // PowerShell hands a list with commas over as one with spaces.
    for (String range : list.strip().split("\\s*,\\s*|\\s+", -1)) {
      if (!range.matches("\\d+(-\\d+)?")) {
        throw new LabError("--exercises is \"" + list + "\". Write it like 1-13 or 1-4,6,12.");
      }
      String[] ends = range.split("-");
      ExerciseId first = course.exercise(ends[0]);
      ExerciseId last = course.exercise(ends[ends.length - 1]);
      if (first.compareTo(last) > 0) {
        throw new LabError("--exercises has " + range + ". Put the lower number first.");
      }
      chosen.addAll(all.subSet(first, last));
      chosen.add(last);
    }
    return List.copyOf(chosen);
  }
}
