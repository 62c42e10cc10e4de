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
 */
public record ParserSetup(
    String mode,
    List<SchemaColumn> columns,
    List<String> pushedFilters,
    boolean checksFieldCount,
    CacheUse cache)
    implements Serializable {

  public enum CacheUse {
    NONE,
    FILLED,
    /** The action read no file. The rest of the setup tells how the cache was filled. */
    READ
  }

  /** The {@code type} is written as in a DDL string. */
  public record SchemaColumn(String name, String type, boolean isParsed) implements Serializable {}

  public long parsedColumns() {
    return columns.stream().filter(SchemaColumn::isParsed).count();
  }
}
