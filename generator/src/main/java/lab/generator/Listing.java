package lab.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a file that is small enough for its key to list every row, with its kind. */
final class Listing<K extends Enum<K>> {
  /** {@code line} is the row's first, and {@code values} are what its sender meant. */
  private record Entry(int line, String kind, List<String> values) {}

  private final DatasetWriter out;
  private final String separator;
  private final List<K> kinds = new ArrayList<>();
  private int lines = 1;

  Listing(DatasetWriter out, String separator, List<String> header) throws IOException {
    this.out = out;
    this.separator = separator;
    out.line(line(header));
    out.startList("rows");
  }

  /** The fields as one record, quoted where RFC 4180 asks for it. */
  String line(List<String> fields) {
    return fields.stream().map(this::quoted).collect(joining(separator));
  }

  /** A row that says what it means. */
  void add(K kind, List<String> values) throws IOException {
    add(kind, values, line(values), UTF_8);
  }

  void add(K kind, List<String> values, String text, Charset charset) throws IOException {
    out.item(new Entry(lines + 1, kind.name(), values));
    out.line(text, charset);
    kinds.add(kind);
    lines += text.split("\n", -1).length;
  }

  /** A line that is no row. */
  void skip(String text) throws IOException {
    out.line(text);
    lines++;
  }

  long count(List<K> anyOf) {
    return kinds.stream().filter(anyOf::contains).count();
  }

  /** Ends the list, and writes the {@code totals} with those of rows and lines. */
  void close(Map<String, Long> totals) throws IOException {
    out.endList();
    Map<String, Long> all = new TreeMap<>(totals);
    all.put("rows", (long) kinds.size());
    all.put("lines", (long) lines);
    out.answer("totals", all);
  }

  private String quoted(String field) {
    return field.contains(separator) || field.contains("\"") || field.contains("\n")
        ? '"' + field.replace("\"", "\"\"") + '"'
        : field;
  }
}
