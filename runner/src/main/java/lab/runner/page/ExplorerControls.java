package lab.runner.page;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lab.harness.trace.Experiment;
import lab.harness.trace.Experiment.FinalStep;
import lab.harness.trace.SparkAnswer.ColumnTypes;

/**
 * The state of the explorer's controls.
 *
 * @param dataset an index into the explorer's files
 * @param columns indexes into the file's columns. The corrupt-record column comes after the last.
 */
record ExplorerControls(
    int dataset,
    ReadMode mode,
    FinalStep action,
    List<Integer> columns,
    RowFilter filter,
    boolean prunes,
    boolean caches,
    boolean hasCorruptColumn,
    boolean checksHeader,
    boolean isMultiLine,
    boolean infers) {

  enum ReadMode {
    PERMISSIVE,
    DROPMALFORMED,
    FAILFAST
  }

  enum RowFilter {
    NONE,
    CORRUPT,
    /** The first column of numbers is above 1. Spark can push that down into the parser. */
    NUMBER
  }

  private static final String CORRUPT = "_corrupt_record";

  /** The condition of {@link RowFilter#NUMBER}, or an empty one if the file has no numbers. */
  static String numberFilter(ColumnTypes schema) {
    return IntStream.range(0, schema.names().size())
        .filter(i -> schema.types().get(i).matches("(TINY|SMALL|BIG)?INT|FLOAT|DOUBLE|DECIMAL.*"))
        .mapToObj(i -> quoted(schema.names().get(i)) + " > 1")
        .findFirst()
        .orElse("");
  }

  /** The user's own DDL may have the corrupt-record column, which here is a control's to add. */
  static ColumnTypes withoutCorruptColumn(ColumnTypes schema) {
    List<String> names = new ArrayList<>(schema.names());
    List<String> types = new ArrayList<>(schema.types());
    int corrupt = names.indexOf(CORRUPT);
    if (corrupt >= 0) {
      names.remove(corrupt);
      types.remove(corrupt);
    }
    return new ColumnTypes(names, types);
  }

  Experiment experiment(ExplorerFile file, ColumnTypes schema) {
    List<String> names = new ArrayList<>(schema.names());
    List<String> types = new ArrayList<>(schema.types());
    if (hasCorruptColumn && !infers) {
      names.add(CORRUPT);
      types.add("STRING");
    }
    String ddl =
        IntStream.range(0, names.size())
            .mapToObj(i -> quoted(names.get(i)) + " " + types.get(i))
            .collect(joining(", "));
    Map<String, String> options = new HashMap<>(file.options());
    options.put("mode", mode.name());
    if (checksHeader) {
      options.put("enforceSchema", "false");
    }
    if (isMultiLine) {
      options.put("multiLine", "true");
    }
    if (infers) {
      options.put("inferSchema", "true");
    }
    String where =
        switch (filter) {
          case NONE -> "";
          case CORRUPT -> CORRUPT + " IS NOT NULL";
          case NUMBER -> numberFilter(schema);
        };
    List<String> selected =
        columns.stream().distinct().sorted().map(names::get).map(ExplorerControls::quoted).toList();
    return new Experiment(
        file.path().toString(),
        infers ? "" : ddl,
        options,
        prunes,
        caches,
        where,
        selected.size() == names.size() ? List.of() : selected,
        action);
  }

  /** A name from a file's header must stay a name inside SQL. */
  private static String quoted(String name) {
    return name.matches("[A-Za-z_]\\w*") && !name.matches("(?i)null|true|false")
        ? name
        : "`" + name.replace("`", "``") + "`";
  }
}
