package lab.runner.course;

import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import lab.harness.course.Course;
import lab.harness.files.TextFile;
import lab.harness.verdict.ExerciseId;
import org.commonmark.node.OrderedList;

/** An exercise's hints by task, from a nudge to nearly the answer. */
public record Hints(SortedMap<Integer, List<String>> byTask) {
  public static final int PER_TASK = 3;

  public static Hints of(Course course, ExerciseId exercise) throws IOException {
    String markdown =
        TextFile.read(course.root().resolve("exercises/hints/" + exercise.className() + ".md"));
    SortedMap<Integer, List<String>> byTask = new TreeMap<>();
    for (TaskSection section : TaskSection.parse(markdown)) {
      byTask.put(
          section.task(),
          TaskSection.children(section.first(OrderedList.class)).stream()
              .map(TaskSection::text)
              .toList());
    }
    return new Hints(byTask);
  }
}
