package lab.harness.data;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes one record of a CSV file. */
public final class CsvLine {
  private CsvLine() {}

  /** The fields, quoted only where RFC 4180 requires it. */
  public static String of(String separator, List<String> fields) {
    return fields.stream().map(field -> quoted(field, separator)).collect(joining(separator));
  }

  private static String quoted(String field, String separator) {
    return field.contains(separator) || field.contains("\"") || field.contains("\n")
        ? '"' + field.replace("\"", "\"\"") + '"'
        : field;
  }
}
