package lab.quarantine.validate;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Fields;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.Line;
import lab.quarantine.validate.ColumnSums.Candidate;
import lab.quarantine.validate.ColumnSums.Look;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;

/**
 * Finds a spreadsheet's rows of totals, which parse like any other and would double every sum. Such
 * a row is known by a usual label beside empty columns, or by its {@linkplain ColumnSums numbers}.
 */
final class TotalsCheck {
  private static final Pattern LABEL =
      Pattern.compile(
          "(?iu)\\s*(?:(?:.* |sub-?|sous-)?total(?:s|e|es)?|total g[eé]n[eé]ral|sum|summa|somme|suma"
              + "|soma|(?:zwischen|gesamt)?summe|(?:ins)?gesamt(?:ergebnis)?|(?:eind|sub)?totaal"
              + "|totalt|razem|celkem|toplam|итого|всего|[合総总總小][計计]|[합총소]계)\\s*:?\\s*");

  private final Schema schema;
  private final FileLayout layout;
  private final int[] summedColumns;
  private final int[] labelPositions;
  private ColumnSums sums;
  private long[] knownTotalsLines = {};

  // The last row that had a number. Its array and the spare one swap, so no row allocates.
  private @Nullable CsvRecord last;
  private long[] lastAmounts;
  private long[] amounts;

  TotalsCheck(Schema schema, FileLayout layout) {
    this.schema = schema;
    this.layout = layout;
    List<Integer> columns = layout.columns();
    // A number in a record's first field is usually an id, and ids such as 10, 20, 30 add up.
    summedColumns = columns.stream().skip(1).filter(this::isNumber).mapToInt(i -> i).toArray();
    labelPositions =
        IntStream.range(0, columns.size())
            .filter(position -> columns.get(position) >= 0 && !isNumber(columns.get(position)))
            .toArray();
    sums = new ColumnSums(schema.width());
    lastAmounts = new long[schema.width()];
    amounts = new long[schema.width()];
  }

  /** Begins a part of a file. Its numbers are added to {@code found}. */
  void start(ColumnSums known, ColumnSums found) {
    knownTotalsLines = known.totalsLines();
    sums = found;
    last = null;
  }

  /** The reason to reject a record as totals, or null. {@code row} has the values that parsed. */
  @Nullable Reason check(CsvRecord record, InternalRow row) {
    Fields fields = record.fields();
    if (!layout.fits(fields) || record.damage() == Line.Damage.TOO_LONG) {
      sums.addUnreadableRow();
      return null;
    }
    if (hasGaps(fields) && hasTotalsLabel(fields)) {
      return reason(fields);
    }
    add(record, row);
    return ArrayUtils.contains(knownTotalsLines, record.line()) ? reason(fields) : null;
  }

  /** Ends the part. */
  void finish() {
    if (last != null) {
      Fields fields = last.fields();
      Look look =
          hasTotalsLabel(fields) ? Look.TOTALS_LABEL : hasGaps(fields) ? Look.GAPS : Look.ORDINARY;
      sums.addCandidate(new Candidate(last.line(), lastAmounts.clone(), look));
    }
  }

  private void add(CsvRecord record, InternalRow row) {
    boolean anyNumber = false;
    for (int column : summedColumns) {
      amounts[column] = row.isNullAt(column) ? 0 : amount(row.get(column, DataTypes.NullType));
      sums.add(column, amounts[column]);
      anyNumber |= !row.isNullAt(column);
    }
    if (anyNumber) {
      long[] spare = lastAmounts;
      lastAmounts = amounts;
      amounts = spare;
      last = record;
      if (!sums.hasCandidate()) {
        finish();
      }
    }
  }

  private static long amount(Object value) {
    Number number = value instanceof Decimal decimal ? decimal.toJavaBigDecimal() : (Number) value;
    return Math.round(number.doubleValue() * ColumnSums.ONE);
  }

  private boolean hasGaps(Fields fields) {
    int labels = 0;
    for (int i = 0; i < labelPositions.length && labels < 2; i++) {
      labels += fields.isBlank(labelPositions[i]) ? 0 : 1;
    }
    return labels < 2 && labels < labelPositions.length;
  }

  private boolean hasTotalsLabel(Fields fields) {
    String label = fields.get(labelPosition(fields));
    return label != null && label.length() < 100 && LABEL.matcher(label).matches();
  }

  /** The first field that is neither empty nor a number, or else a position past the end. */
  private int labelPosition(Fields fields) {
    for (int position : labelPositions) {
      if (!fields.isBlank(position)) {
        return position;
      }
    }
    return fields.size();
  }

  private Reason reason(Fields fields) {
    int position = labelPosition(fields);
    String label = fields.get(position);
    return Reason.Code.BAD_VALUE.at(
        label == null ? null : schema.names().get(layout.columns().get(position)),
        label,
        "This is a row of totals, not a record. If it is a record, add --option keepTotals=true.");
  }

  private boolean isNumber(int column) {
    return column >= 0 && schema.type().apply(column).dataType() instanceof NumericType;
  }
}
