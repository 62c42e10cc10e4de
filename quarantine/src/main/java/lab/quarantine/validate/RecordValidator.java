package lab.quarantine.validate;

import java.util.ArrayList;
import java.util.List;
import lab.quarantine.read.CsvRecord;
import lab.quarantine.read.FileLayout;
import org.apache.spark.sql.catalyst.InternalRow;

/** Checks that a record parses, and then that it meets every rule. */
public final class RecordValidator {
  private final RowParser parser;
  private final List<Rule.Compiled> compiledRules;

  public RecordValidator(Schema schema, List<Rule> rules, FileLayout layout) {
    parser = new RowParser(schema, layout);
    compiledRules = rules.stream().map(rule -> rule.compile(schema, layout)).toList();
  }

  /** Why the record is rejected. If there is no reason, {@link #row} has its values. */
  public List<Reason> reasons(CsvRecord record) {
    List<Reason> faults = parser.parse(record);
    if (!faults.isEmpty()) {
      return faults;
    }
    List<Reason> failures = new ArrayList<>();
    for (Rule.Compiled rule : compiledRules) {
      Reason failure = rule.check(parser.row(), record.fields());
      if (failure != null) {
        failures.add(failure);
      }
    }
    return failures;
  }

  public InternalRow row() {
    return parser.row();
  }
}
