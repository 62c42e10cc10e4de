package lab.runner.course;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.commonmark.node.OrderedList;

/** An exercise's hints by task, from a nudge to nearly the answer. */
public record Hints(SortedMap<Integer, List<String>> byTask) {
  public static final int PER_TASK = 3;

  static Hints parse(String markdown) {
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
