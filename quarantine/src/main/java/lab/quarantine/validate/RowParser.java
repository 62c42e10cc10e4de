package lab.quarantine.validate;

import static lab.quarantine.validate.Reason.Code.BAD_ENCODING;
import static lab.quarantine.validate.Reason.Code.BAD_QUOTE;
import static lab.quarantine.validate.Reason.Code.BAD_VALUE;
import static lab.quarantine.validate.Reason.Code.RECORD_TOO_LONG;
import static lab.quarantine.validate.Reason.Code.TOO_FEW_FIELDS;
import static lab.quarantine.validate.Reason.Code.TOO_MANY_FIELDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import lab.quarantine.message.Excerpt;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Fields;
import lab.quarantine.read.Fields.Quoting;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.Line.Damage;
import lab.quarantine.read.UndecodableBytes;
import lab.quarantine.value.BadValue;
import lab.quarantine.value.SpellingClue;
import lab.quarantine.value.ValueReader;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Turns a record into a typed row, or finds every reason why it is not one. */
public final class RowParser {

  private final FileLayout layout;
  private final int[] columnAt;
  private final StructField[] columns;
  private final ValueReader[] readers;
  private final @Nullable String nullValue;
  private final InternalRow row;

  RowParser(Schema schema, FileLayout layout, IntFunction<SpellingClue.Choice> choices) {
    this.layout = layout;
    columnAt = layout.columns().stream().mapToInt(Integer::intValue).toArray();
    columns = schema.type().fields();
    readers = schema.readers(layout.dialect(), choices);
    nullValue = layout.dialect().nullValue();
    row = new GenericInternalRow(columns.length);
  }

  /** A parser that asks only whether each value can be read, in whichever spelling. */
  public static RowParser inAnySpelling(Schema schema, FileLayout layout) {
    return new RowParser(schema, layout, column -> SpellingClue::possibleReading);
  }

  /** Whether the record has the right width, and values of the right types. */
  public boolean parses(CsvRecord record) {
    return parse(record).isEmpty();
  }

  /**
   * The values that {@link #parse} last read, with null for bad ones. The next call overwrites it.
   */
  InternalRow row() {
    return row;
  }

  List<Reason> parse(CsvRecord record) {
    if (record.damage() == Damage.TOO_LONG) {
      return List.of(
          RECORD_TOO_LONG.at(null, null, "The line is over 1 MiB. Only its beginning is kept."));
    }
    List<Reason> reasons = new ArrayList<>();
    Fields fields = record.fields();
    checkShape(fields, reasons);
    boolean undecodable = record.damage() == Damage.UNDECODABLE;
    for (int position = 0; position < Math.min(fields.size(), columnAt.length); position++) {
      String text = fields.get(position);
      int column = columnAt[position];
      if (column >= 0) {
        row.setNullAt(column);
      }
      if (undecodable && text != null && UndecodableBytes.in(text)) {
        reasons.add(badEncoding(nameAt(position), UndecodableBytes.show(text)));
      } else if (column >= 0) {
        readValue(column, fields, position, reasons);
      } else if (column == FileLayout.UNNAMED && !fields.isBlank(position) && layout.fits(fields)) {
        String message =
            "Field "
                + (position + 1)
                + " has a value, but no name in the header. To skip unnamed columns, add --ignore \"\".";
        reasons.add(TOO_MANY_FIELDS.at(null, text, message));
      }
    }
    if (undecodable && reasons.stream().noneMatch(r -> r.code().equals(BAD_ENCODING.name()))) {
      reasons.add(badEncoding(null, null));
    }

    return reasons;
  }

  private void checkShape(Fields fields, List<Reason> reasons) {
    String nextColumn = nameAt(fields.size());
    if (fields.quoting() != Quoting.VALID) {
      String fault =
          switch (fields.quoting()) {
            case OPEN -> " opens a quote that does not close within its record.";
            case AMBIGUOUS ->
                " has a quote that spans lines, but those lines also read as records. If it is one text, add --option multiLine=true. If the quotes are mistakes, add --option multiLine=false.";
            default ->
                " has a stray quote. Put the field in quotes, and double each quote inside it. If the file writes \\\" for a quote, add --option escape=\\.";
          };
      reasons.add(BAD_QUOTE.at(nextColumn, null, "Field " + (fields.size() + 1) + fault));
    } else if (!layout.fits(fields)) {
      String message = "Expected " + layout.width() + " fields, found " + fields.size() + ".";
      if (fields.size() > layout.width() && fields.isBlankFrom(layout.width())) {
        message += " A value may hold an unquoted separator, or the row ends in one too many.";
      }
      reasons.add(
          fields.size() < layout.width()
              ? TOO_FEW_FIELDS.at(nextColumn, null, message)
              : TOO_MANY_FIELDS.at(null, null, message));
    }
  }

  private void readValue(int index, Fields fields, int position, List<Reason> reasons) {
    StructField column = columns[index];
    String text = fields.get(position);
    boolean isText = column.dataType() instanceof StringType;
    // R and PostgreSQL write NA for null, and "NA" for the text.
    boolean absent =
        text == null
            || text.equals(nullValue) && !(isText && fields.quotedNullValues().contains(position))
            || !(isText && column.nullable()) && text.isBlank();
    if (absent && !column.nullable()) {
      reasons.add(BAD_VALUE.at(column.name(), text, column.name() + " is empty, but NOT NULL."));
    } else if (!absent && text != null) {
      try {
        row.update(index, readers[index].read(text));
      } catch (BadValue bad) {
        String message =
            column.name() + " \"" + Excerpt.of(text, 40) + "\" " + bad.getMessage() + ".";
        reasons.add(BAD_VALUE.at(column.name(), text, message));
      }
    }
  }

  private Reason badEncoding(@Nullable String column, @Nullable String value) {
    return BAD_ENCODING.at(
        column,
        value,
        "Some bytes are not "
            + layout.source().encoding()
            + ". Name the file's encoding, as in --option encoding=windows-1252.");
  }

  private @Nullable String nameAt(int position) {
    return position < columnAt.length && columnAt[position] >= 0
        ? columns[columnAt[position]].name()
        : null;
  }
}
