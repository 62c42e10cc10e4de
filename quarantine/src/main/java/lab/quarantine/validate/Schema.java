package lab.quarantine.validate;

import java.io.Serializable;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import lab.quarantine.message.BadInput;
import lab.quarantine.message.SparkMessage;
import lab.quarantine.read.Dialect;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.ReadOptions;
import lab.quarantine.value.SpellingClue;
import lab.quarantine.value.ValueReader;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * The expected columns, and the settings for reading their values.
 *
 * @param formats date and number patterns, by column
 * @param optionText the reading options as the user gave them
 * @param indexes each column's place or {@link FileLayout#IGNORED}, by the {@link #key} of its name
 * @param zone the zone of a timestamp that names none
 */
public record Schema(
    String ddl,
    Map<String, String> formats,
    Map<String, String> optionText,
    StructType type,
    Map<String, Integer> indexes,
    ZoneId zone)
    implements Serializable {

  private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}\\uFEFF]+");

  public static Schema of(
      String ddl,
      Map<String, String> formats,
      Map<String, String> options,
      List<String> ignored,
      ZoneId zone) {
    StructType type = parse(ddl);
    var indexes = new HashMap<String, Integer>();
    for (String name : type.fieldNames()) {
      if (key(name).isEmpty() || indexes.put(key(name), indexes.size()) != null) {
        throw new BadInput("--schema has a blank or doubled column \"%s\". Rename it.", name);
      }
    }
    for (String name : ignored) {
      Integer before = indexes.put(key(name), FileLayout.IGNORED);
      if (before != null && before != FileLayout.IGNORED) {
        throw new BadInput("%s is both in --schema and in --ignore. Remove it from one.", name);
      }
    }
    var schema = new Schema(ddl, formats, options, type, indexes, zone);
    if (!ignored.isEmpty() && !schema.options().header()) {
      throw new BadInput(
          "--ignore names a column of the header, so it cannot go with header=false.");
    }
    for (String column : formats.keySet()) {
      if (schema.indexOf(column) < 0) {
        throw new BadInput(
            "--format names %s, but the columns are %s.",
            column, String.join(", ", schema.names()));
      }
    }
    // Making the readers refuses a wrong type or pattern now, not in a task.
    schema.readers(schema.options().dialects().get(0), column -> SpellingClue::possibleReading);
    return schema;
  }

  private static StructType parse(String ddl) {
    try {
      return StructType.fromDDL(ddl);
    } catch (Exception e) { // Scala throws checked exceptions that it does not declare.
      throw new BadInput(
          "--schema is not DDL such as \"id STRING, qty INT\". %s", SparkMessage.of(e));
    }
  }

  public int width() {
    return type.size();
  }

  public List<String> names() {
    return List.of(type.fieldNames());
  }

  /** The column with this name, in any letter case or padding, or {@link FileLayout#UNNAMED}. */
  public int indexOf(String name) {
    return indexes.getOrDefault(key(name), FileLayout.UNNAMED);
  }

  public ReadOptions options() {
    return ReadOptions.parse(optionText);
  }

  public ValueReader[] readers(Dialect dialect, IntFunction<SpellingClue.Choice> choices) {
    Optional<Locale> locale = options().locale();
    var readers = new ValueReader[width()];
    for (int i = 0; i < readers.length; i++) {
      StructField column = type.apply(i);
      Optional<String> pattern =
          formats.entrySet().stream()
              .filter(format -> key(format.getKey()).equals(key(column.name())))
              .map(Map.Entry::getValue)
              .findFirst();
      readers[i] = ValueReader.of(column, pattern, locale, zone, dialect, choices.apply(i));
    }
    return readers;
  }

  /** A header cell on one line, without padding. A spreadsheet's cell may hold line breaks. */
  public static String plainName(String name) {
    return SPACES.matcher(name).replaceAll(" ").strip();
  }

  /** Two names that have the same key name the same column. */
  public static String key(String name) {
    return plainName(Normalizer.normalize(name, Normalizer.Form.NFKC)).toLowerCase(Locale.ROOT);
  }
}
