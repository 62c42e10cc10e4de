package lab.quarantine.draft;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import lab.quarantine.Contract;
import lab.quarantine.message.BadInput;
import lab.quarantine.message.Excerpt;
import lab.quarantine.output.RunSummary;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.FileLocation;
import lab.quarantine.read.FirstLines;
import lab.quarantine.read.InputFile;
import lab.quarantine.read.ReadOptions;
import lab.quarantine.run.HeaderSearch;
import lab.quarantine.validate.FileEvidence;
import lab.quarantine.validate.Reason;
import lab.quarantine.validate.RecordValidator;
import lab.quarantine.validate.Schema;
import org.apache.commons.text.WordUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.QuotingUtils;

/**
 * A contract that fits a file, as text to save and edit. The file is read once to choose the types,
 * and again with them, so the notes show what a real run would reject.
 */
public final class ContractDraft {
  private static final int MAX_RECORDS = 200_000;
  private static final int EXAMPLES = 3;

  private final InputFile file;
  private final Configuration conf;
  private final Map<String, String> options;
  private final Set<String> ignored;
  private final List<ColumnProfile> columns = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private ContractDraft(
      InputFile file, Configuration conf, Map<String, String> options, List<String> ignored) {
    this.file = file;
    this.conf = conf;
    this.options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    this.options.putAll(options);
    this.ignored = new LinkedHashSet<>(ignored);
  }

  /** The draft for one file. It keeps the given reading options and ignored columns. */
  public static String of(
      String fileName, Map<String, String> options, List<String> ignored, Configuration conf)
      throws IOException {
    ReadOptions parsed = ReadOptions.parse(options);
    InputFile file =
        InputFile.find(fileName, FileLocation.named(fileName, conf), parsed.encoding());
    var draft = new ContractDraft(file, conf, options, ignored);
    draft.chooseColumns(parsed);
    draft.profileValues();
    draft.noteRejects();
    return draft.text();
  }

  private void chooseColumns(ReadOptions parsed) throws IOException {
    HeaderGuess header = HeaderGuess.of(file, FirstLines.of(file, conf), parsed);
    if (!header.hasHeader() && parsed.header()) {
      options.put("header", "false");
      notes.add("The first row has a number or a date, so it is not taken for a header.");
    }
    if (!header.hasHeader()) {
      options.put("sep", header.separator() == '\t' ? "tab" : String.valueOf(header.separator()));
    }
    if (header.hasUnnamedValues()) {
      ignored.add("");
      notes.add(
          "A column has values but no name, so it is ignored. To read it, name it in the file.");
    }
    List<String> keys = header.names().stream().map(Schema::key).toList();
    for (String name : header.names()) {
      String key = Schema.key(name);
      if (key.isEmpty() || ignored.stream().map(Schema::key).anyMatch(key::equals)) {
        continue;
      }
      if (Collections.frequency(keys, key) > 1) {
        ignored.add(name);
        notes.add("Several columns are named " + name + ". To read them, rename them in the file.");
      } else {
        columns.add(new ColumnProfile(name, parsed.locale()));
      }
    }
    if (columns.isEmpty()) {
      throw new BadInput(
          "%s has no column with a name of its own. Correct its header.", file.name());
    }
  }

  private void profileValues() throws IOException {
    Schema allText = schema(column -> "STRING");
    read(
        allText,
        new FileEvidence(allText),
        new RecordValidator.Listener() {
          @Override
          public void clean(CsvRecord record, InternalRow row) {
            for (int i = 0; i < columns.size(); i++) {
              if (!row.isNullAt(i)) {
                columns.get(i).add(row.getString(i), record.line());
              }
            }
          }
        });
    for (ColumnProfile column : columns) {
      column.whyId().ifPresent(why -> notes.add(column.name() + " is kept as text: " + why + "."));
      column
          .roundedId()
          .ifPresent(
              where ->
                  notes.add(
                      "A spreadsheet has rounded an id in " + column.name() + ": " + where + "."));
    }
    columns.stream()
        .flatMap(column -> column.nullWord().stream())
        .distinct()
        .forEach(
            word ->
                notes.add(
                    "If "
                        + word
                        + " means an empty value, add --option "
                        + quoted("nullValue=" + word)
                        + "."));
  }

  private void noteRejects() throws IOException {
    Schema schema = schema(ColumnProfile::type);
    var assumed = new FileEvidence(schema);
    var rejects = new Rejects();
    FileEvidence found = read(schema, assumed, rejects);
    for (int i = 0; i < FileEvidence.MAX_REREADS && found.isOutdated(assumed, found); i++) {
      assumed = found;
      rejects = new Rejects();
      found = read(schema, assumed, rejects);
    }
    found.checkColumnOrder(file.name());
    if (rejects.records == MAX_RECORDS) {
      notes.add("Only the first " + RunSummary.count(MAX_RECORDS) + " records were read.");
    }
    rejects.addTo(notes);
  }

  private FileEvidence read(Schema schema, FileEvidence assumed, RecordValidator.Listener listener)
      throws IOException {
    FileLayout layout = HeaderSearch.find(file, schema, conf);
    try (var lines = file.lines(conf, layout.body(), Long.MAX_VALUE)) {
      return new RecordValidator(schema, List.of(), layout)
          .validate(lines, MAX_RECORDS, assumed, listener);
    }
  }

  private Schema schema(Function<ColumnProfile, String> type) {
    return Schema.of(ddl(type), Map.of(), options, List.copyOf(ignored), ZoneOffset.UTC);
  }

  private String ddl(Function<ColumnProfile, String> type) {
    return columns.stream()
        .map(
            column -> "\n  " + QuotingUtils.quoteIfNeeded(column.name()) + " " + type.apply(column))
        .collect(joining(","));
  }

  private String text() {
    List<String> lines = new ArrayList<>();
    lines.add(comment("A draft contract for " + file.name()));
    lines.add("# Nothing was published. Save this as NAME.job, check it, and run with:");
    lines.add("#   \"@NAME.job\" --out DIR");
    lines.add("--schema " + quoted(ddl(ColumnProfile::type)));
    options.forEach((key, value) -> lines.add("--option " + quoted(key + "=" + value)));
    ignored.forEach(name -> lines.add("--ignore " + quoted(name)));
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).roundedId().isPresent()) {
        String name = QuotingUtils.quoteIfNeeded(columns.get(i).name());
        lines.add(
            "--rule "
                + quoted(
                    "ROUNDED_ID_"
                        + (i + 1)
                        + "="
                        + name
                        + " IS NULL OR "
                        + name
                        + " NOT LIKE '%E+%'"));
      }
    }
    if (!notes.isEmpty()) {
      lines.add("");
      notes.forEach(note -> lines.add(comment(note)));
    }
    return String.join("\n", lines);
  }

  /** The note keeps its indent when it wraps. A line break from the file cannot end the comment. */
  private static String comment(String note) {
    String start = note.startsWith(" ") ? "#   " : "# ";
    return start + WordUtils.wrap(Excerpt.of(note.strip(), 500), 74, "\n" + start + "  ", false);
  }

  private static String quoted(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** Counts the reasons by column, or by code if they are not about a value. */
  private static final class Rejects implements RecordValidator.Listener {
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final Map<String, List<String>> examples = new HashMap<>();
    private long records;
    private long clean;
    private long rejected;

    @Override
    public void skipped() {
      records++;
    }

    @Override
    public void clean(CsvRecord record, InternalRow row) {
      records++;
      clean++;
    }

    @Override
    public void rejected(CsvRecord record, List<Reason> reasons) {
      records++;
      rejected++;
      for (Reason reason : reasons) {
        boolean aboutAValue =
            reason.code().equals(Reason.Code.BAD_VALUE.name()) && reason.column() != null;
        String group = aboutAValue ? "in " + reason.column() : "as " + reason.code();
        if (counts.merge(group, 1L, Long::sum) <= EXAMPLES) {
          examples
              .computeIfAbsent(group, first -> new ArrayList<>())
              .add(" line " + record.line() + ": " + reason.message());
        }
      }
    }

    void addTo(List<String> notes) {
      counts.forEach(
          (group, count) -> {
            notes.add(
                RunSummary.count(count)
                    + (count == 1 ? " row" : " rows")
                    + " would be rejected "
                    + group
                    + ":");
            notes.addAll(examples.getOrDefault(group, List.of()));
          });
      if (RunSummary.rejectRate(clean, rejected) > Contract.DEFAULT_MAX_REJECT_RATE) {
        notes.add(
            "With %s of %s rows rejected, a run would publish nothing. To allow so many, add --max-reject-rate."
                .formatted(RunSummary.count(rejected), RunSummary.count(clean + rejected)));
      }
    }
  }
}
