package lab.quarantine.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lab.quarantine.output.RunSummary.count;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** A run's summary as one HTML page for the sender of the files. The template escapes all text. */
final class DeliveryReport {
  private DeliveryReport() {}

  static String of(RunSummary summary) throws IOException {
    long most = summary.reasonCounts().isEmpty() ? 0 : summary.reasonCounts().get(0).records();
    List<String> files = summary.inputs().stream().map(input -> name(input.name())).toList();
    Map<String, Object> page =
        Map.of(
            "title", files.size() > 3 ? files.size() + " files" : String.join(", ", files),
            "published", summary.passesGate(),
            "verdict", summary.verdict(),
            "records", count(summary.records()),
            "clean", count(summary.clean()),
            "quarantined", count(summary.quarantined()),
            "skipped", count(summary.skipped()),
            "schema", summary.schema().ddl(),
            "anyFindings", most > 0,
            "findings",
                summary.reasonCounts().stream()
                    .map(f -> reasonCount(f, most, files.size() > 1))
                    .toList());
    String template = IOUtils.toString(DeliveryReport.class.getResource("report.html"), UTF_8);
    return Mustache.compiler().compile(template).execute(page);
  }

  private static Map<String, Object> reasonCount(
      ReasonCount reasonCount, long most, boolean severalFiles) {
    return Map.of(
        "code", reasonCount.code(),
        "count", count(reasonCount.records()),
        "width", 100 * reasonCount.records() / most,
        "partial", reasonCount.records() > reasonCount.samples().size(),
        "shown", reasonCount.samples().size(),
        "samples", reasonCount.samples().stream().map(each -> sample(each, severalFiles)).toList());
  }

  private static Map<String, Object> sample(RejectSample sample, boolean severalFiles) {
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
