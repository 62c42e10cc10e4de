package lab.runner.update;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lab.runner.course.TaskSection;
import lab.runner.lesson.Markdown;
import org.commonmark.node.Heading;

/** A handout's LAB.md lists only its own exercises. This adds those of the earlier handouts. */
final class HandbookMerge {
  private static final int EXERCISE_HEADING_LEVEL = 3;
  private static final String EXERCISE_HEADING = "\\d\\d .*";
  private static final int AFTER_ALL_EXERCISES = 100;

  /**
   * A heading and the text under it.
   *
   * @param name the heading, or only the number of an exercise, whose title may change
   * @param place the number of this exercise, or of the next one
   * @param isOfCourse whether it is an exercise, or the heading directly above one
   */
  private record Section(String name, String text, int place, boolean isOfCourse) {}

  private HandbookMerge() {}

  static String of(String older, String newer) {
    Map<String, Integer> oldPlaces = new HashMap<>();
    List<Section> kept = new ArrayList<>(sections(older));
    kept.forEach(section -> oldPlaces.putIfAbsent(section.name(), section.place()));

    List<Section> merged = new ArrayList<>();
    List<Section> fresh = sections(newer);
    int place = AFTER_ALL_EXERCISES;
    for (int i = fresh.size() - 1; i >= 0; i--) {
      Section section = fresh.get(i);
      // The introduction, or a part's heading, may now have to stand above an earlier exercise.
      place = Math.min(place, section.place());
      place = Math.min(place, oldPlaces.getOrDefault(section.name(), place));
      merged.add(0, new Section(section.name(), section.text(), place, section.isOfCourse()));
      kept.removeIf(old -> old.name().equals(section.name()));
    }
    kept.removeIf(old -> !old.isOfCourse());
    if (kept.isEmpty() || fresh.isEmpty()) {
      return newer;
    }
    merged.addAll(kept);
    merged.sort(Comparator.comparingInt(Section::place));
    return merged.stream().map(section -> section.text().strip()).collect(joining("\n\n")) + "\n";
  }

  private static List<Section> sections(String text) {
    List<Heading> headings =
        Markdown.find(Markdown.parse(text), Heading.class).stream()
            .filter(heading -> heading.getLevel() <= EXERCISE_HEADING_LEVEL)
            .toList();
    List<Section> sections = new ArrayList<>();
    int end = text.length();
    int place = AFTER_ALL_EXERCISES;
    boolean isAboveExercise = false;
    for (int i = headings.size() - 1; i >= 0; i--) {
      String title = TaskSection.text(headings.get(i));
      boolean isExercise = title.matches(EXERCISE_HEADING);
      String name = isExercise ? title.substring(0, 2) : title;
      place = isExercise ? Integer.parseInt(name) : place;
      int start = i == 0 ? 0 : headings.get(i).getSourceSpans().get(0).getInputIndex();
      sections.add(
          0, new Section(name, text.substring(start, end), place, isExercise || isAboveExercise));
      end = start;
      isAboveExercise = isExercise;
    }
    return sections;
  }
}
