package lab.quarantine;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;

/** The two gates, for the files of one shape: a record must parse, and then meet every rule. */
final class Judge {
  private final RowParser parser;
  private final List<Rule.Check> checks;

  Judge(Schema schema, List<Rule> rules, Layout layout) {
    parser = new RowParser(schema, layout);
    checks = rules.stream().map(rule -> rule.compile(schema, layout)).toList();
  }

  /** Why the record is rejected. If there is no reason, {@link #row} has its values. */
  List<Reason> reasons(CsvRecord record) {
    List<Reason> faults = parser.parse(record);
    if (!faults.isEmpty()) {
      return faults;
    }
    List<Reason> breaches = new ArrayList<>();
    for (Rule.Check check : checks) {
      Reason breach = check.breach(parser.row(), record.fields());
      if (breach != null) {
        breaches.add(breach);
      }
    }
    return breaches;
  }

  InternalRow row() {
    return parser.row();
  }
}
