package lab.generator.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import lab.generator.write.DatasetWriter;
import lab.harness.data.CsvLine;
import lab.harness.data.LineTotals;
import lab.harness.data.Listing.Entry;

/** Writes a file that is small enough for its key to list every row, with its kind. */
final class RowListWriter<K extends Enum<K>> {

  private final DatasetWriter out;
  private final String separator;
  private final List<Entry> rows = new ArrayList<>();
  private int lines = 1;

  RowListWriter(DatasetWriter out, String separator, List<String> header) throws IOException {
    this.out = out;
    this.separator = separator;
    out.line(line(header));
  }

  /** The fields as one record, quoted where RFC 4180 asks for it. */
  String line(List<String> fields) {
    return CsvLine.of(separator, fields);
  }

  /** Adds a row whose text is just its values. */
  void add(K kind, List<String> values) throws IOException {
    add(kind, values, line(values), UTF_8);
  }

  void add(K kind, List<String> values, String text, Charset charset) throws IOException {
    rows.add(new Entry(lines + 1, kind.name(), values));
    out.line(text, charset);

    lines += text.split("\n", -1).length;
  }

  /** Adds a line that is not a row, such as a blank one. */
  void skip(String text) throws IOException {
    out.line(text);
    lines++;
  }

  List<Entry> rows() {
    return List.copyOf(rows);
  }

  /** The number of lines so far, with the header. */
  int lines() {
    return lines;
  }

  LineTotals totals() {
    return new LineTotals(lines, rows.size());
  }
}
