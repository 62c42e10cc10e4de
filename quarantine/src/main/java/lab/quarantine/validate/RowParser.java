package lab.quarantine.validate;

import static lab.quarantine.validate.Reason.Code.BAD_ENCODING;
import static lab.quarantine.validate.Reason.Code.BAD_QUOTE;
import static lab.quarantine.validate.Reason.Code.BAD_VALUE;
import static lab.quarantine.validate.Reason.Code.RECORD_TOO_LONG;
import static lab.quarantine.validate.Reason.Code.TOO_FEW_FIELDS;
import static lab.quarantine.validate.Reason.Code.TOO_MANY_FIELDS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lab.quarantine.message.Excerpt;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Fields;
import lab.quarantine.read.Fields.Quoting;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.Line.Damage;
import lab.quarantine.read.UndecodableBytes;
import lab.quarantine.value.BadValue;
import lab.quarantine.value.ValueReader;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Turns a record into a typed row, or finds every reason why it is not one. */
public final class RowParser {
  private static final Pattern TOTAL = Pattern.compile("(?i) *(grand |sub)?totals?:? *");

  private final FileLayout layout;
  private final int[] columnAt;
  private final StructField[] columns;
  private final ValueReader[] readers;
  private final @Nullable String nullValue;
  private final InternalRow row;

  public RowParser(Schema schema, FileLayout layout) {
    this.layout = layout;
    columnAt = layout.columns().stream().mapToInt(Integer::intValue).toArray();
    columns = schema.type().fields();
    readers = schema.readers(layout.dialect());
    nullValue = schema.options().nullValue().orElse(null);
    row = new GenericInternalRow(columns.length);
  }

  /** The row that {@link #parse} last found no fault with. The next call overwrites it. */
  InternalRow row() {
    return row;
  }

  public List<Reason> parse(CsvRecord record) {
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
      if (undecodable && text != null && UndecodableBytes.in(text)) {
        reasons.add(badEncoding(nameAt(position), UndecodableBytes.show(text)));
      } else if (columnAt[position] != FileLayout.UNNAMED) {
        readValue(columnAt[position], text, reasons);
      } else if (!fields.isBlank(position)) {
        String message = "Field " + (position + 1) + " has a value, but no name in the header.";
        reasons.add(TOO_MANY_FIELDS.at(null, text, message));
      }
    }
    if (undecodable && reasons.stream().noneMatch(r -> r.code().equals(BAD_ENCODING.name()))) {
      reasons.add(badEncoding(null, null));
    }
    if (reasons.isEmpty() && row.anyNull()) {
      checkForTotals(reasons);
    }
    return reasons;
  }

  private void checkShape(Fields fields, List<Reason> reasons) {
    String nextColumn = nameAt(fields.size());
    if (fields.quoting() != Quoting.VALID) {
      String fault =
          fields.quoting() == Quoting.OPEN
              ? " opens a quote that does not close within its record."
              : " has a stray quote. Put the field in quotes, and double each quote inside it.";
      reasons.add(BAD_QUOTE.at(nextColumn, null, "Field " + (fields.size() + 1) + fault));
    } else if (!layout.fits(fields)) {
      String message = "Expected " + layout.width() + " fields, found " + fields.size() + ".";
      reasons.add(
          fields.size() < layout.width()
              ? TOO_FEW_FIELDS.at(nextColumn, null, message)
              : TOO_MANY_FIELDS.at(null, null, message));
    }
  }

  private void readValue(int index, @Nullable String text, List<Reason> reasons) {
    StructField column = columns[index];
    boolean absent =
        text == null
            || text.equals(nullValue)
            || !(column.nullable() && column.dataType() instanceof StringType) && text.isBlank();
    if (absent && !column.nullable()) {
      reasons.add(BAD_VALUE.at(column.name(), text, column.name() + " is empty, but NOT NULL."));
    } else if (absent || text == null) {
      row.setNullAt(index);
    } else {
      try {
        row.update(index, readers[index].read(text));
      } catch (BadValue bad) {
        String message =
            column.name() + " \"" + Excerpt.of(text, 40) + "\" " + bad.getMessage() + ".";
        reasons.add(BAD_VALUE.at(column.name(), text, message));
      }
    }
  }

  /** A spreadsheet's totals row parses, and would double every sum: a label, numbers and gaps. */
  private void checkForTotals(List<Reason> reasons) {
    int labels = 0;
    int gaps = 0;
    int last = 0;
    for (int i = 0; i < columns.length; i++) {
      if (columns[i].dataType() instanceof NumericType) {
        continue;
      }
      if (row.isNullAt(i)) {
        gaps++;
      } else {
        labels++;
        last = i;
      }
    }
    if (labels == 1 && gaps > 0) {
      String label = row.get(last, columns[last].dataType()).toString();
      if (TOTAL.matcher(label).matches()) {
        reasons.add(
            BAD_VALUE.at(columns[last].name(), label, "This is a row of totals, not a record."));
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
    return position < columnAt.length && columnAt[position] != FileLayout.UNNAMED
        ? columns[columnAt[position]].name()
        : null;
  }
}
