package lab.shell;

import java.util.Map;
import lab.harness.text.Printable;

/** Values as Java that can be pasted at the prompt. */
public final class JavaCode {
  static final Map<String, String> SCHEMA_NAMES =
      Map.of(Workbench.PARTNER, "PARTNER", Workbench.RETAIL, "RETAIL");

  private JavaCode() {}

  /** The name of one of the lab's schemas, or else a literal. */
  public static String ddl(String ddl) {
    return SCHEMA_NAMES.getOrDefault(ddl, Printable.literal(ddl));
  }
}
