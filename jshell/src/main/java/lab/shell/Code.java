package lab.shell;

import java.util.Map;

/** Values as Java that can be pasted at the prompt. */
public final class Code {
  static final Map<String, String> SCHEMA_NAMES =
      Map.of(Workbench.PARTNER, "PARTNER", Workbench.RETAIL, "RETAIL");

  private Code() {}

  public static String literal(String text) {
    return '"' + Visible.text(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
  }

  /** The name of one of the lab's schemas, or else a literal. */
  public static String ddl(String ddl) {
    return SCHEMA_NAMES.getOrDefault(ddl, literal(ddl));
  }
}
