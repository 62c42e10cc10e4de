package lab.instructor.roster;

import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A learning platform whose files the grader reads and writes. */
public enum Platform {
  CANVAS("id", "section"),
  MOODLE("identifier", "last modified (grade)"),
  BLACKBOARD("username", "last name");

  private final String idHeading;
  private final String otherHeading;

  Platform(String idHeading, String otherHeading) {
    this.idHeading = idHeading;
    this.otherHeading = otherHeading;
  }

  /** The platform whose gradebook has these lower-case {@code headings}. */
  static @Nullable Platform of(List<String> headings) {
    for (Platform platform : values()) {
      if (headings.containsAll(List.of(platform.idHeading, platform.otherHeading))
          && (platform != CANVAS || isFromCanvas(headings))) {
        return platform;
      }
    }
    return null;
  }

  String idHeading() {
    return idHeading;
  }

  /** The id that the names of submissions have. Moodle's cell says "Participant 4711". */
  String id(String cell) {
    return this == MOODLE ? cell.replaceAll("\\D", "") : cell;
  }

  public String title() {
    return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
  }

  /** An instructor's own list may also have the columns id and section. */
  private static boolean isFromCanvas(List<String> headings) {
    return headings.stream().anyMatch(heading -> heading.matches("sis login id|.* \\(\\d+\\)"));
  }
}
