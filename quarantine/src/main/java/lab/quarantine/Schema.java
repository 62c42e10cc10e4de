package lab.quarantine;

import java.io.Serializable;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * A contract's columns, with all that it takes to read their values.
 *
 * @param indexes each column's place, by the {@link #key} of its name
 * @param zone the zone of a timestamp that names none
 */
record Schema(Contract contract, StructType type, Map<String, Integer> indexes, ZoneId zone)
    implements Serializable {

  static Schema of(Contract contract, ZoneId zone) {
    StructType type = parse(contract.schema());
    var indexes = new HashMap<String, Integer>();
    for (String name : type.fieldNames()) {
      if (name.isBlank() || indexes.put(key(name), indexes.size()) != null) {
        throw new Refusal("--schema has a blank or doubled column \"%s\". Rename it.", name);
      }
    }
    var schema = new Schema(contract, type, indexes, zone);
    for (String column : contract.formats().keySet()) {
      if (schema.indexOf(column) == Layout.UNNAMED) {
        throw new Refusal(
            "--format names %s, but the columns are %s.",
            column, String.join(", ", schema.names()));
      }
    }
    // Making the readers refuses a wrong type or pattern now, not in a task.
    schema.readers(new Dialect(',', false));
    return schema;
  }

  private static StructType parse(String ddl) {
    try {
      return StructType.fromDDL(ddl);
    } catch (Exception e) { // Scala throws checked exceptions that it does not declare.
      throw new Refusal(
          "--schema is not DDL such as \"id STRING, qty INT\". %s", SparkMessage.of(e));
    }
  }

  int width() {
    return type.size();
  }

  List<String> names() {
    return List.of(type.fieldNames());
  }

  /** The column with this name, in any letter case or padding, or {@link Layout#UNNAMED}. */
  int indexOf(String name) {
    return indexes.getOrDefault(key(name), Layout.UNNAMED);
  }

  Options options() {
    return Options.parse(contract.options());
  }

  ValueReader[] readers(Dialect dialect) {
    Optional<Locale> locale = options().locale();
    var readers = new ValueReader[width()];
    for (int i = 0; i < readers.length; i++) {
      StructField column = type.apply(i);
      Optional<String> pattern =
          contract.formats().entrySet().stream()
              .filter(format -> key(format.getKey()).equals(key(column.name())))
              .map(Map.Entry::getValue)
              .findFirst();
      readers[i] = ValueReader.of(column, pattern, locale, zone, dialect);
    }
    return readers;
  }

  private static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }
}
