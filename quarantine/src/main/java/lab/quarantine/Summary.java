package lab.quarantine;

import static lab.quarantine.Account.count;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** A run's account as plain text. */
final class Summary {
  private static final String INDENT = " ".repeat(15);

  private Summary() {}

  static String of(Account account, String folder) {
    Metrics metrics = account.metrics();
    List<String> lines = new ArrayList<>(List.of(account.verdict(), ""));
    lines.add(figure(metrics.records(), "records"));
    lines.add(figure(metrics.clean(), "clean"));
    lines.add(figure(metrics.quarantined(), "quarantined"));
    lines.add(figure(metrics.skipped(), "skipped as blank"));
    lines.add("");
    for (Finding finding : account.findings()) {
      Sample first = finding.samples().get(0);
      String file = account.inputs().size() > 1 ? " of " + Excerpt.of(first.file(), 200) : "";
      lines.add(
          figure(finding.records(), finding.code() + ", first on line " + first.line() + file));
      lines.add(INDENT + wrap(first.message()));
    }
    if (!account.findings().isEmpty()) {
      lines.add("");
    }
    for (Account.Input input : account.inputs()) {
      String name = Excerpt.of(input.name(), 200);
      if (input.rows() == 0) {
        lines.add("Note     " + name + " holds no records.");
      } else if (input.firstLine() > 2) {
        lines.add("Note     " + name + " has its header on line " + (input.firstLine() - 1) + ".");
      }
    }
    if (account.passesGate()) {
      lines.add("Clean    " + folder + "/" + OutputFolder.CLEAN);
    } else {
      lines.add("No clean data was published. Any earlier output is as it was.");
    }
    lines.add("Rejects  " + folder + "/" + OutputFolder.QUARANTINE);
    lines.add("Report   " + folder + "/" + OutputFolder.REPORT);
    return String.join("\n", lines);
  }

  private static String figure(long number, String label) {
    return StringUtils.leftPad(count(number), INDENT.length() - 2) + "  " + wrap(label);
  }

  private static String wrap(String text) {
    return WordUtils.wrap(text, 80 - INDENT.length(), "\n" + INDENT, false);
  }
}
