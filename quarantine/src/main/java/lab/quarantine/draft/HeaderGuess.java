package lab.quarantine.draft;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lab.quarantine.message.BadInput;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.Dialect;
import lab.quarantine.read.FirstLines;
import lab.quarantine.read.InputFile;
import lab.quarantine.read.ReadOptions;
import lab.quarantine.validate.Schema;
import org.apache.commons.lang3.StringUtils;

/**
 * The column names of a file whose schema is not known.
 *
 * @param names one for each field. If the file has no header, they are c1, c2 and so on.
 * @param hasUnnamedValues whether most rows have a value in a column that has no name
 */
record HeaderGuess(
    char separator, List<String> names, boolean hasHeader, boolean hasUnnamedValues) {
  private static final int RECORDS_COMPARED = 100;
  private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=\\d),(?=\\d)");

  static HeaderGuess of(InputFile file, FirstLines top, ReadOptions options) {
    Dialect dialect =
        Collections.max(
            options.dialects(),
            Comparator.comparingLong(
                one -> separatorsFound(top.records(1, one, RECORDS_COMPARED))));
    List<CsvRecord> records = top.records(1, dialect, RECORDS_COMPARED);
    if (records.isEmpty()) {
      throw new BadInput("%s has no records to draft a contract from.", file.name());
    }
    List<String> cells = cells(firstBelowTheTitles(records));
    if (options.header() && cells.stream().noneMatch(cell -> isData(cell, options))) {
      long unnamedValues =
          records.stream().filter(record -> hasValueUnderNoName(record, cells)).count();
      return new HeaderGuess(dialect.separator(), cells, true, 2 * unnamedValues >= records.size());
    }
    int width = FirstLines.usualWidth(records);
    return new HeaderGuess(
        dialect.separator(),
        IntStream.rangeClosed(1, width).mapToObj(n -> "c" + n).toList(),
        false,
        false);
  }

  private static boolean hasValueUnderNoName(CsvRecord record, List<String> names) {
    return IntStream.range(0, names.size())
        .anyMatch(i -> names.get(i).isEmpty() && !record.fields().isBlank(i));
  }

  /** The right separator gives most lines the same number of fields, and many of them. */
  private static long separatorsFound(List<CsvRecord> records) {
    int width = FirstLines.usualWidth(records);
    long usual =
        records.stream()
            .filter(record -> record.fields().size() == width && !isCutAtDecimalCommas(record))
            .count();
    return usual * Math.max(0, width - 1);
  }

  /** Whether a line such as 1,5;2,5 was split at its commas, though it has another separator. */
  private static boolean isCutAtDecimalCommas(CsvRecord record) {
    return record.fields().values().stream().anyMatch(text -> StringUtils.containsAny(text, ";\t|"))
        && record.fields().size() == 1 + DECIMAL_COMMA.matcher(record.raw()).results().count();
  }

  /** A title fills few cells, and a header nearly as many as the fullest rows. */
  private static CsvRecord firstBelowTheTitles(List<CsvRecord> records) {
    long[] filled = records.stream().mapToLong(HeaderGuess::filledCells).sorted().toArray();
    long usual = Math.min(filled[filled.length * 3 / 4], FirstLines.usualWidth(records));
    return records.stream()
        .filter(record -> 4 * filledCells(record) >= 3 * usual)
        .findFirst()
        .orElseThrow();
  }

  /** The first cell always counts, because pandas and R leave it empty above their row numbers. */
  private static long filledCells(CsvRecord record) {
    return 1 + cells(record).stream().skip(1).filter(cell -> !cell.isEmpty()).count();
  }

  /** A year is a usual name for a column. Other numbers and dates are not. */
  private static boolean isData(String cell, ReadOptions options) {
    var profile = new ColumnProfile("", options.locale());
    profile.add(cell, 1);
    return profile.hasNumberOrDate() && !cell.matches("(19|20)\\d\\d");
  }

  private static List<String> cells(CsvRecord record) {
    return record.fields().values().stream()
        .map(StringUtils::defaultString)
        .map(Schema::plainName)
        .toList();
  }
}
