package lab.quarantine.output;

import static lab.quarantine.output.RunSummary.count;

import java.util.ArrayList;
import java.util.List;
import lab.quarantine.message.Excerpt;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** A run's summary as plain text. */
public final class SummaryText {
  private static final String INDENT = " ".repeat(15);

  private SummaryText() {}

  public static String of(RunSummary summary, String folder) {
    List<String> lines = new ArrayList<>(List.of(summary.verdict(), ""));
    lines.add(figure(summary.records(), "records"));
    lines.add(figure(summary.clean(), "clean"));
    lines.add(figure(summary.quarantined(), "quarantined"));
    lines.add(figure(summary.skipped(), "skipped: blank, a comment or a repeated header"));
    lines.add("");
    for (ReasonCount reasonCount : summary.reasonCounts()) {
      RejectSample first = reasonCount.samples().get(0);
      String file = summary.inputs().size() > 1 ? " of " + Excerpt.of(first.file(), 200) : "";
      lines.add(
          figure(
              reasonCount.records(),
              reasonCount.code() + ", first on line " + first.line() + file));
      lines.add(INDENT + wrap(first.message()));
    }
    if (!summary.reasonCounts().isEmpty()) {
      lines.add("");
    }
    for (RunSummary.Input input : summary.inputs()) {
      String name = Excerpt.of(input.name(), 200);
      if (input.rows() == 0) {
        lines.add("Note     " + name + " holds no records.");
      } else if (input.firstLine() > 2) {
        lines.add("Note     " + name + " has its first record on line " + input.firstLine() + ".");
      }
    }
    if (summary.passesGate()) {
      lines.add("Clean    " + folder + "/" + OutputFolder.CLEAN);
    } else {
      lines.add("No clean data was published. Any earlier output is as it was.");
    }
    if (summary.isOverTheLimit()) {
      lines.add("Correct the file or the contract, or allow more with --max-reject-rate.");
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
