package lab.instructor.roster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A class list.
 *
 * @param platform the one that exported it, or null for a list of the instructor's own
 * @param header the headings, as they were written
 * @param pointsRow the row in which Canvas gives each assignment's points; else it is empty
 * @param rows each student's cells, in the order of the file
 */
public record Roster(
    @Nullable Platform platform,
    List<String> header,
    List<String> pointsRow,
    Map<Student, List<String>> rows) {
  public static final Roster NONE = new Roster(null, List.of(), List.of(), Map.of());

  public static Roster read(Path file) throws IOException {
    return new RosterReader(file).roster();
  }

  public List<Student> students() {
    return List.copyOf(rows.keySet());
  }

  /** The position of the column with this heading in any case, or -1. */
  public int column(String heading) {
    return IntStream.range(0, header.size())
        .filter(column -> header.get(column).equalsIgnoreCase(heading))
        .findFirst()
        .orElse(-1);
  }

  /** It is empty if there is no such cell. */
  public String cell(Student student, String heading) {
    return cell(rows.getOrDefault(student, List.of()), column(heading));
  }

  public static String cell(List<String> row, int column) {
    return column >= 0 && column < row.size() ? row.get(column) : "";
  }
}
