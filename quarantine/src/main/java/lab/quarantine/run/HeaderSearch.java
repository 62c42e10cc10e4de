package lab.quarantine.run;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.quarantine.message.BadInput;
import lab.quarantine.message.Excerpt;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Dialect;
import lab.quarantine.read.Fields;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.InputFile;
import lab.quarantine.read.Line;
import lab.quarantine.read.LinePosition;
import lab.quarantine.read.LineReader;
import lab.quarantine.read.ReadOptions;
import lab.quarantine.read.UndecodableBytes;
import lab.quarantine.validate.RowParser;
import lab.quarantine.validate.Schema;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;

/** Finds a file's header and separator, by looking for the schema's names in its first lines. */
public final class HeaderSearch {
  private static final int LINES_SEARCHED = 100;
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  private final Schema schema;
  private final ReadOptions options;
  private final InputFile source;
  private final List<Line> lines = new ArrayList<>();

  private HeaderSearch(Schema schema, InputFile source) {
    this.schema = schema;
    this.options = schema.options();
    this.source = source;
  }

  public static FileLayout find(InputFile source, Schema schema, Configuration conf) {
    var start = new LinePosition(source.textStart(), 1);
    try (LineReader reader = source.lines(conf, start, Long.MAX_VALUE)) {
      var search = new HeaderSearch(schema, source);
      return schema.options().header()
          ? search.byName(reader, start)
          : search.byPosition(reader, start);
    } catch (IOException e) {
      throw InputFile.unreadable(source.name(), e);
    }
  }

  private FileLayout byPosition(LineReader reader, LinePosition start) throws IOException {
    while (readLine(reader)) {
      // Every line votes on the separator, because the first may be the damaged one.
    }
    return dialects()
        .map(dialect -> inSchemaOrder(dialect, start))
        .max(comparingLong(layout -> lines.stream().filter(layout::standsAlone).count()))
        .orElseThrow();
  }

  private FileLayout byName(LineReader reader, LinePosition start) throws IOException {
    List<Header> candidates = new ArrayList<>();
    while (readLine(reader)) {
      Line line = lines.get(lines.size() - 1);
      Header header = best(dialects().map(dialect -> new Header(line, dialect)));
      if (known(header) == schema.width()) {
        return accept(header, reader.position());
      }
      if (known(header) > 0) {
        candidates.add(header);
      }
    }
    if (!candidates.isEmpty()) {
      throw mismatch(best(candidates.stream()));
    }
    if (lines.size() < LINES_SEARCHED && lines.stream().allMatch(line -> line.text().isBlank())) {
      return inSchemaOrder(dialects().findFirst().orElseThrow(), start);
    }
    throw new BadInput(
        "%s has no header: none of its first %d lines names a column of the schema (%s). It"
            + " begins \"%s\". If it has no header, add --option header=false. If it is written"
            + " another way, add --option sep=MARK or --option encoding=NAME. Save a workbook as"
            + " CSV first.",
        source.name(),
        LINES_SEARCHED,
        String.join(", ", schema.names()),
        Excerpt.of(excerpt(lines.get(0).text()), 60));
  }

  private FileLayout accept(Header header, LinePosition body) {
    List<String> names = header.names();
    if (names.stream().filter(name -> !name.isBlank()).count() != schema.width()
        || header.line().damage() != Line.Damage.NONE
        || header.dialect().split(header.line().text()).quoting() != Fields.Quoting.VALID) {
      throw mismatch(header);
    }
    // "a, b, c" shows that this file's separator comes with a space.
    boolean padded = names.size() > 1 && names.stream().skip(1).allMatch(n -> n.startsWith(" "));
    var dialect = new Dialect(header.dialect().separator(), padded || options.trim());
    var layout =
        new FileLayout(source, dialect, names.stream().map(schema::indexOf).toList(), body);
    checkTitles(layout);
    return layout;
  }

  /** A sort can move the header down, and the records above it must not pass for titles. */
  private void checkTitles(FileLayout layout) {
    for (Line line : lines.subList(0, lines.size() - 1)) {
      Fields fields = layout.dialect().split(line.text());
      var title = new CsvRecord(line.start().line(), line.text(), fields, line.damage());
      if (fields.values().stream().filter(Objects::nonNull).count() >= Math.max(2, schema.width())
          && new RowParser(schema, layout).parse(title).isEmpty()) {
        throw new BadInput(
            "%s, line %d reads as a record, but the header is below it, on line %d. Move the"
                + " header to the top.",
            source.name(), title.line(), lines.size());
      }
    }
  }

  private BadInput mismatch(Header header) {
    List<String> names = header.names().stream().filter(name -> !name.isBlank()).toList();
    List<Integer> columns = names.stream().map(schema::indexOf).toList();
    String faults =
        list("Missing", schema.names().stream().filter(n -> !columns.contains(schema.indexOf(n))))
            + list(
                "Doubled",
                schema.names().stream()
                    .filter(name -> Collections.frequency(columns, schema.indexOf(name)) > 1))
            + list("Unknown", names.stream().filter(n -> schema.indexOf(n) == FileLayout.UNNAMED));
    return new BadInput(
        "%s, line %d: the header does not match the schema.%s %s",
        source.name(),
        header.line().start().line(),
        faults.isEmpty() ? " It has a stray quote, or is too long." : faults,
        header.line().damage() == Line.Damage.UNDECODABLE
            ? "It is not " + source.encoding() + ": add --option encoding=NAME."
            : "Correct the file or --schema.");
  }

  private static String list(String label, Stream<String> names) {
    String listed = names.limit(20).map(name -> excerpt(name.strip())).collect(joining(", "));
    return listed.isEmpty() ? "" : " " + label + ": " + listed + ".";
  }

  private static String excerpt(String text) {
    return Excerpt.of(UndecodableBytes.show(text), 60);
  }

  private boolean readLine(LineReader reader) throws IOException {
    Line line = lines.size() < LINES_SEARCHED ? reader.read() : null;
    return line != null && lines.add(line);
  }

  private Stream<Dialect> dialects() {
    return options.separator().map(List::of).orElse(SEPARATORS).stream()
        .map(separator -> new Dialect(separator, options.trim()));
  }

  private FileLayout inSchemaOrder(Dialect dialect, LinePosition start) {
    return new FileLayout(
        source, dialect, IntStream.range(0, schema.width()).boxed().toList(), start);
  }

  private Header best(Stream<Header> headers) {
    return headers.max(comparingLong(this::known)).orElseThrow();
  }

  /** How many of the schema's columns a line names. */
  private long known(Header header) {
    return header.names().stream().map(schema::indexOf).filter(i -> i >= 0).distinct().count();
  }

  /** A line, taken for the header. */
  private record Header(Line line, Dialect dialect) {
    List<String> names() {
      return dialect.split(line.text()).values().stream().map(StringUtils::defaultString).toList();
    }
  }
}
