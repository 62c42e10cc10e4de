package lab.quarantine.run;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lab.quarantine.message.BadInput;
import lab.quarantine.message.Excerpt;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Dialect;
import lab.quarantine.read.Fields;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.FirstLines;
import lab.quarantine.read.InputFile;
import lab.quarantine.read.Line;
import lab.quarantine.read.LinePosition;
import lab.quarantine.read.UndecodableBytes;
import lab.quarantine.validate.RowParser;
import lab.quarantine.validate.Schema;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;

/** Finds a file's header and separator, by looking for the schema's names in its first lines. */
public final class HeaderSearch {
  private static final int LINES_SEARCHED = 100;
  private static final int RECORDS_COMPARED = 20;

  private final Schema schema;
  private final List<Dialect> dialects;
  private final InputFile source;
  private final FirstLines top;

  private HeaderSearch(Schema schema, InputFile source, FirstLines top) {
    this.schema = schema;
    this.dialects = schema.options().dialects();
    this.source = source;
    this.top = top;
  }

  /** The file's layout. A header that does not match the schema is bad input. */
  public static FileLayout find(InputFile source, Schema schema, Configuration conf)
      throws IOException {
    var search = new HeaderSearch(schema, source, FirstLines.of(source, conf));
    return schema.options().header() ? search.byName() : search.byPosition();
  }

  /** Every line counts towards the separator, because the first may be the damaged one. */
  private FileLayout byPosition() {
    var byScore = new TreeMap<Long, List<FileLayout>>();
    for (Dialect dialect : dialects) {
      FileLayout layout = withTrailingSeparators(inSchemaOrder(dialect));
      byScore.computeIfAbsent(score(layout), first -> new ArrayList<>()).add(layout);
    }
    List<FileLayout> best = byScore.lastEntry().getValue();
    if (best.size() > 1 && byScore.lastKey() > 0 && schema.width() > 1) {
      throw new BadInput(
          "%s fits the schema with either of two separators, \"%s\" and \"%s\". Add --option sep=MARK.",
          source.name(),
          excerpt("" + best.get(0).dialect().separator()),
          excerpt("" + best.get(1).dialect().separator()));
    }
    return best.get(0);
  }

  /** One point for each record of the right width, and one more if its values parse too. */
  private long score(FileLayout layout) {
    List<CsvRecord> fitting =
        top.records(1, layout.dialect(), LINES_SEARCHED).stream()
            .filter(record -> layout.fits(record.fields()))
            .toList();
    return fitting.isEmpty()
        ? 0
        : fitting.size()
            + fitting.stream().filter(RowParser.inAnySpelling(schema, layout)::parses).count();
  }

  private FileLayout byName() {
    List<Header> candidates = new ArrayList<>();
    for (Line line : top.lines().subList(0, Math.min(LINES_SEARCHED, top.lines().size()))) {
      long number = line.start().line();
      Header header = best(dialects.stream().map(one -> new Header(top.record(number, one), one)));
      if (known(header) == schema.width()) {
        return accept(header);
      }
      if (known(header) > 0) {
        candidates.add(header);
      }
    }
    if (!candidates.isEmpty()) {
      throw mismatch(best(candidates.stream()));
    }
    if (top.lines().size() < LINES_SEARCHED
        && top.lines().stream().allMatch(line -> line.text().isBlank())) {
      return inSchemaOrder(dialects.get(0));
    }
    throw new BadInput(
        "%s has no header: none of its first %d lines names a column of the schema (%s). It"
            + " begins \"%s\". If it has no header, add --option header=false. If it is written"
            + " another way, add --option sep=MARK or --option encoding=NAME.",
        source.name(),
        LINES_SEARCHED,
        String.join(", ", schema.names()),
        excerpt(top.lines().get(0).text()));
  }

  private FileLayout accept(Header header) {
    List<String> names = header.names();
    List<Integer> columns = names.stream().map(schema::indexOf).toList();
    if (columns.stream().filter(column -> column >= 0).count() != schema.width()
        || !unknown(header).isEmpty()
        || header.record().damage() != Line.Damage.NONE
        || header.record().fields().quoting() != Fields.Quoting.VALID) {
      throw mismatch(header);
    }
    // "a, b, c" shows that this file's separator comes with a space.
    boolean padded = names.size() > 1 && names.stream().skip(1).allMatch(n -> n.startsWith(" "));
    Dialect dialect = padded ? header.dialect().trimmed() : header.dialect();
    LinePosition body = top.position(header.record().nextLine());
    var layout = withTrailingSeparators(new FileLayout(source, dialect, names, columns, body));
    checkTitles(layout, header.record().line());
    return layout;
  }

  /**
   * Some programs end every row in a separator, but not the header. In a single row, the same empty
   * field may mean that an unquoted separator has moved the values. So most rows must agree.
   */
  private FileLayout withTrailingSeparators(FileLayout layout) {
    List<CsvRecord> records = top.records(layout.body().line(), layout.dialect(), RECORDS_COMPARED);
    int width = FirstLines.usualWidth(records);
    List<Fields> usual =
        records.stream().map(CsvRecord::fields).filter(fields -> fields.size() == width).toList();
    boolean trailing =
        width > layout.width()
            && usual.size() > Math.max(1, records.size() / 2)
            && usual.stream().allMatch(fields -> fields.isBlankFrom(layout.width()));
    return trailing ? layout.widenedTo(width) : layout;
  }

  /** Sorting a sheet can move its header down. The records above it must not pass for titles. */
  private void checkTitles(FileLayout layout, long headerLine) {
    for (long line = 1; line < headerLine; line++) {
      CsvRecord title = top.record(line, layout.dialect());
      long values = title.fields().values().stream().filter(Objects::nonNull).count();
      if (values >= Math.max(2, schema.width())
          && RowParser.inAnySpelling(schema, layout).parses(title)) {
        throw new BadInput(
            "%s, line %d reads as a record, but the header is below it, on line %d. Move the"
                + " header to the top.",
            source.name(), line, headerLine);
      }
    }
  }

  private BadInput mismatch(Header header) {
    List<Integer> columns = header.names().stream().map(schema::indexOf).toList();
    List<String> missing = new ArrayList<>();
    List<String> doubled = new ArrayList<>();
    for (String name : schema.names()) {
      int count = Collections.frequency(columns, schema.indexOf(name));
      if (count != 1) {
        (count == 0 ? missing : doubled).add(name);
      }
    }
    List<String> unknown = unknown(header);
    String faults = list("Missing", missing) + list("Doubled", doubled) + list("Unknown", unknown);
    String advice = "Correct the file or --schema.";
    if (header.record().damage() == Line.Damage.UNDECODABLE) {
      advice = "It is not " + source.encoding() + ": add --option encoding=NAME.";
    } else if (faults.isEmpty()) {
      faults = " It has a stray quote, or is too long.";
    } else if (!unknown.isEmpty()) {
      advice += " To skip a column, add --ignore \"" + excerpt(unknown.get(0)) + "\".";
    }
    return new BadInput(
        "%s, line %d: the header does not match the schema.%s %s",
        source.name(), header.record().line(), faults, advice);
  }

  private List<String> unknown(Header header) {
    return header.names().stream()
        .map(Schema::plainName)
        .filter(name -> !name.isEmpty() && schema.indexOf(name) == FileLayout.UNNAMED)
        .toList();
  }

  private static String list(String label, List<String> names) {
    String listed = names.stream().limit(20).map(HeaderSearch::excerpt).collect(joining(", "));
    return listed.isEmpty() ? "" : " " + label + ": " + listed + ".";
  }

  private static String excerpt(String text) {
    return Excerpt.of(UndecodableBytes.show(text), 60);
  }

  private FileLayout inSchemaOrder(Dialect dialect) {
    List<Integer> columns = IntStream.range(0, schema.width()).boxed().toList();
    return new FileLayout(source, dialect, schema.names(), columns, top.position(1));
  }

  private Header best(Stream<Header> headers) {
    return headers.max(comparingLong(this::known)).orElseThrow();
  }

  /** How many of the schema's columns a line names. */
  private long known(Header header) {
    return header.names().stream().map(schema::indexOf).filter(i -> i >= 0).distinct().count();
  }

  /** A record that may be the header. */
  private record Header(CsvRecord record, Dialect dialect) {
    List<String> names() {
      return record.fields().values().stream().map(StringUtils::defaultString).toList();
    }
  }
}
