package lab.harness.trace;

import java.io.Serializable;
import java.util.List;

/**
 * What Spark asked of its CSV parser for one action.
 *
 * @param mode the mode that Spark used, which is PERMISSIVE if the option was mistyped
 * @param columns the schema, without the corrupt-record column
 * @param pushedFilters the conditions that the parser itself applied, in Spark's notation
 * @param checksFieldCount whether a row with too few or too many fields counted as corrupt
 * @param isFromCache whether the rows came from a cache. The rest then tells how it was filled.
 */
public record ParserSetup(
    String mode,
    List<SchemaColumn> columns,
    List<String> pushedFilters,
    boolean checksFieldCount,
    boolean isFromCache)
    implements Serializable {

  /** The {@code type} is written as in a DDL string. */
  public record SchemaColumn(String name, String type, boolean isParsed) implements Serializable {}

  public long parsedColumns() {
    return columns.stream().filter(SchemaColumn::isParsed).count();
  }
}
