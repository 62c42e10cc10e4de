package lab.quarantine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lab.quarantine.Account.count;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** A run's account as one HTML page for the sender of the files. The template escapes all text. */
final class Report {
  private Report() {}

  static String of(Account account) throws IOException {
    Metrics metrics = account.metrics();
    long most = account.findings().isEmpty() ? 0 : account.findings().get(0).records();
    List<String> files = account.inputs().stream().map(input -> name(input.name())).toList();
    Map<String, Object> page =
        Map.of(
            "title", files.size() > 3 ? files.size() + " files" : String.join(", ", files),
            "published", account.passesGate(),
            "verdict", account.verdict(),
            "records", count(metrics.records()),
            "clean", count(metrics.clean()),
            "quarantined", count(metrics.quarantined()),
            "skipped", count(metrics.skipped()),
            "schema", account.schema().contract().schema(),
            "anyFindings", most > 0,
            "findings",
                account.findings().stream().map(f -> finding(f, most, files.size() > 1)).toList());
    String template = IOUtils.toString(Report.class.getResource("report.html"), UTF_8);
    return Mustache.compiler().compile(template).execute(page);
  }

  private static Map<String, Object> finding(Finding finding, long most, boolean severalFiles) {
    return Map.of(
        "code", finding.code(),
        "count", count(finding.records()),
        "width", 100 * finding.records() / most,
        "partial", finding.records() > finding.samples().size(),
        "shown", finding.samples().size(),
        "samples", finding.samples().stream().map(each -> sample(each, severalFiles)).toList());
  }

  private static Map<String, Object> sample(Sample sample, boolean severalFiles) {
    return Map.of(
        "place", (severalFiles ? name(sample.file()) + ", line " : "Line ") + sample.line(),
        "message", sample.message(),
        "pieces",
            sample.pieces().stream().map(p -> Map.of("text", p.text(), "bad", p.bad())).toList());
  }

  /** The page leaves the company, so it does not say in which folders the files were kept. */
  private static String name(String path) {
    return FilenameUtils.getName(path);
  }
}
