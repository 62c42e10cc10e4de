package lab.quarantine.validate;

import java.io.IOException;
import java.util.List;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.LineReader;
import lab.quarantine.read.ReadOptions;
import lab.quarantine.read.RecordReader;
import lab.quarantine.validate.RepeatedHeaderCheck.Match;
import lab.quarantine.value.SpellingClue;
import lab.quarantine.value.SpellingClue.Convention;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;

/**
 * Reads records, and checks that each one parses and then meets every rule. One validator serves
 * all the files of one {@linkplain FileLayout#shape shape}, one after another.
 */
public final class RecordValidator {
  private final Schema schema;
  private final FileLayout layout;
  private final RowParser parser;
  private final RowParser anySpelling;
  private final RepeatedHeaderCheck headers;
  private final @Nullable TotalsCheck totals;
  private final List<Rule.Compiled> rules;
  private FileEvidence.Readings readings;
  private FileEvidence found;

  /** Is told what became of each record. */
  public interface Listener {
    /** The record is blank, a comment, or the header again. */
    default void skipped() {}

    /** The row is overwritten after this call. */
    default void clean(CsvRecord record, InternalRow row) {}

    default void rejected(CsvRecord record, List<Reason> reasons) {}
  }

  /** A validator for files that are laid out like this one. */
  public RecordValidator(Schema schema, List<Rule> rules, FileLayout layout) {
    this.schema = schema;
    this.layout = layout;
    this.rules = rules.stream().map(rule -> rule.compile(schema, layout)).toList();
    found = new FileEvidence(schema);
    readings = found.readings();
    parser = new RowParser(schema, layout, column -> clue -> choose(column, clue));
    anySpelling = RowParser.inAnySpelling(schema, layout);
    ReadOptions options = schema.options();
    headers = new RepeatedHeaderCheck(options.header() ? layout.names() : List.of());
    totals = options.keepTotals() ? null : new TotalsCheck(schema, layout);
  }

  /**
   * Validates up to {@code limit} records, by what is {@code assumed} of their whole file.
   *
   * @return what these records show of the file
   */
  public FileEvidence validate(
      LineReader lines, long limit, FileEvidence assumed, Listener listener) throws IOException {
    readings = assumed.readings();
    found = new FileEvidence(schema);
    if (totals != null) {
      totals.start(assumed.sums(), found.sums());
    }
    var reader = new RecordReader(lines, layout, anySpelling::parses);
    CsvRecord record;
    for (long count = 0; count < limit && (record = reader.read()) != null; count++) {
      validate(record, listener);
    }
    if (totals != null) {
      totals.finish();
    }
    return found;
  }

  private void validate(CsvRecord record, Listener listener) {
    found.addLine(record.line());
    Match header = headers.match(record.fields());
    if (header == Match.REORDERED) {
      found.addReorderedHeader(record.line());
    }
    if (header == Match.SAME || record.isBlank()) {
      listener.skipped();
      return;
    }
    List<Reason> reasons =
        header == Match.NONE
            ? reasons(record)
            : List.of(Reason.Code.BAD_VALUE.at(null, null, "This looks like a second header."));
    if (reasons.isEmpty()) {
      listener.clean(record, parser.row());
    } else {
      listener.rejected(record, reasons);
    }
  }

  private List<Reason> reasons(CsvRecord record) {
    List<Reason> reasons = parser.parse(record);
    Reason totalsRow = totals == null ? null : totals.check(record, parser.row());
    if (!reasons.isEmpty()) {
      return reasons;
    }
    if (totalsRow != null) {
      return List.of(totalsRow);
    }
    for (Rule.Compiled rule : rules) {
      Reason failure = rule.check(parser.row(), record.fields());
      if (failure != null) {
        reasons.add(failure);
      }
    }
    return reasons;
  }

  private Convention choose(int column, SpellingClue clue) {
    found.addClue(column, clue);
    return readings.of(column, clue);
  }
}
