package lab.harness;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import lab.harness.verdict.TaskOutcome.WrongAnswer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The assertions of the exercises' tests. Each can explain a known wrong answer. */
public final class Checks {
  private static final int MAX_ITEMS_SHOWN = 8;

  private Checks() {}

  /** A misunderstanding, and whether the answer at hand shows it. */
  public record Why(boolean applies, String text) {}

  /** The text names the misunderstanding, and leaves the fix to the student. */
  public static Why why(boolean applies, String text) {
    return new Why(applies, text);
  }

  /** Compares with {@code equals}, except that an int equals the same long. */
  public static void expect(
      String checked, @Nullable Object expected, @Nullable Object found, Why... whys) {
    if (!Objects.equals(widened(expected), widened(found))) {
      fail(checked, show(expected), show(found), whys);
    }
  }

  /** For long lists: shows the sizes if they differ, and otherwise the first item that does. */
  public static void expectEach(String checked, List<?> expected, List<?> found, Why... whys) {
    expect(checked, expected.size(), found.size(), whys);
    for (int i = 0; i < expected.size(); i++) {
      expect(checked + ", first difference", expected.get(i), found.get(i), whys);
    }
  }

  /** For maps by order id and the like: shows the first key under which they differ. */
  public static void expectByKey(
      String checked, Map<String, ?> expected, Map<String, ?> found, Why... whys) {
    Set<String> keys = new TreeSet<>(expected.keySet());
    keys.addAll(found.keySet());
    for (String key : keys) {
      expect(checked + " " + key, valueOrNone(expected, key), valueOrNone(found, key), whys);
    }
  }

  /** For rows in any order, each with its id first: shows the first value that differs. */
  public static void expectRows(
      List<String> columns, List<List<String>> expected, List<List<String>> found, Why... whys) {
    expect("rows", expected.size(), found.size(), whys);
    List<List<String>> wanted = sortedById(expected);
    List<List<String>> got = sortedById(found);
    for (int row = 0; row < wanted.size(); row++) {
      for (int i = 0; i < columns.size(); i++) {
        String checked = columns.get(i) + " of " + wanted.get(row).get(0);
        expect(checked, wanted.get(row).get(i), got.get(row).get(i), whys);
      }
    }
  }

  /** Runs {@code action}, which must throw with {@code condition} somewhere among its causes. */
  public static void expectThrows(String checked, String condition, Runnable action, Why... whys) {
    Exception thrown = thrownBy(action).orElse(null);
    if (thrown == null) {
      fail(checked, "throws " + condition, "no exception", whys);
    } else if (Diagnosis.conditions(thrown).stream()
        .noneMatch(name -> name.startsWith(condition))) {
      throw ExceptionUtils.asRuntimeException(thrown);
    }
  }

  /** What {@code action} throws. Spark's exceptions are checked ones that nothing declares. */
  public static Optional<Exception> thrownBy(Runnable action) {
    try {
      action.run();
      return Optional.empty();
    } catch (Exception thrown) {
      if (Diagnosis.isTodo(thrown)) {
        throw thrown;
      }
      return Optional.of(thrown);
    }
  }

  /** Tells the student what the test has just seen. It appears above the verdict. */
  public static void note(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  private static void fail(String checked, String expected, String found, Why... whys) {
    String why = Stream.of(whys).filter(Why::applies).map(Why::text).findFirst().orElse(null);
    throw new Mismatch(new WrongAnswer(checked, expected, found, why));
  }

  private static List<List<String>> sortedById(List<List<String>> rows) {
    return rows.stream().sorted(comparing(row -> row.get(0))).toList();
  }

  private static @Nullable Object widened(@Nullable Object value) {
    return value instanceof Integer number ? Long.valueOf(number) : value;
  }

  private static @Nullable Object valueOrNone(Map<String, ?> map, String key) {
    return map.containsKey(key) ? map.get(key) : "none";
  }

  private static String show(@Nullable Object value) {
    if (value instanceof Long || value instanceof Integer) {
      return String.format(Locale.ROOT, "%,d", value);
    }
    if (value instanceof Map<?, ?> map) {
      return show(map.entrySet());
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      return show(entry.getKey()) + ": " + show(entry.getValue());
    }
    if (value instanceof Collection<?> items) {
      String first = items.stream().limit(MAX_ITEMS_SHOWN).map(Checks::show).collect(joining(", "));
      return items.isEmpty() ? "none" : items.size() > MAX_ITEMS_SHOWN ? first + ", ..." : first;
    }
    return String.valueOf(value).replace("\n", "\\n");
  }
}
