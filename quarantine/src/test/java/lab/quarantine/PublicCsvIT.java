package lab.quarantine;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The job against test files of csv-spectrum, DuckDB and Spark, and their published answers. The
 * files are not part of the kit, so this runs only with {@code mvn verify -Dpublic.csv=FOLDER}.
 */
class PublicCsvIT {
  private static final Path FILES = Path.of(System.getProperty("public.csv", ""));
  private static final Map<String, String> DUCKDB_CODES =
      Map.of(
          "MISSING COLUMNS", "TOO_FEW_FIELDS",
          "TOO MANY COLUMNS", "TOO_MANY_FIELDS",
          "CAST", "BAD_VALUE",
          "UNQUOTED VALUE", "BAD_QUOTE",
          "INVALID ENCODING", "BAD_ENCODING");

  @TempDir Path scratch;

  @BeforeEach
  void needsTheFiles() {
    assertTrue(
        Files.isDirectory(FILES.resolve("csv-spectrum")),
        "-Dpublic.csv must name the folder of public CSV files, but it is: " + FILES);
  }

  @TestFactory
  Stream<DynamicTest> readsCsvSpectrumAsItsJson() throws IOException {
    return Files.list(FILES.resolve("csv-spectrum"))
        .filter(file -> file.toString().endsWith(".csv"))
        .map(file -> dynamicTest(file.getFileName().toString(), () -> checkSpectrum(file)));
  }

  private void checkSpectrum(Path file) throws IOException {
    JsonNode rows = json(Path.of(file.toString().replaceFirst("csv$", "json")));
    String ddl =
        rows.get(0).propertyStream().map(p -> p.getKey() + " STRING").collect(joining(","));
    JobResult run = JobResult.of(scratch, Contract.of(ddl), file);
    assertEquals(0, run.outcome().metrics().quarantined());
    assertEquals(
        rows.valueStream()
            .map(row -> row.valueStream().map(JsonNode::asText).collect(joining("|")))
            .toList(),
        run.clean());
  }

  @TestFactory
  Stream<DynamicTest> rejectsTheLinesThatDuckDbRejects() throws IOException {
    return json(FILES.resolve("duckdb/expected.json"))
        .valueStream()
        .map(answer -> dynamicTest(answer.get("file").asText(), () -> checkDuckDb(answer)));
  }

  private void checkDuckDb(JsonNode answer) throws IOException {
    String file = answer.get("file").asText();
    String options = answer.get("options").asText();
    String ddl =
        Pattern.compile("'(\\w+)': '(\\w+)'")
            .matcher(options)
            .results()
            .map(column -> column.group(1) + " " + column.group(2).replace("VARCHAR", "STRING"))
            .collect(joining(", "));
    Map<Long, Set<String>> expected = new TreeMap<>();
    for (JsonNode error : answer.get("errors")) {
      expected
          .computeIfAbsent(error.get("line").asLong(), line -> new TreeSet<>())
          .add(DUCKDB_CODES.get(error.get("error_type").asText()));
    }
    if (file.equals("unquoted_new_line.csv")) {
      // DuckDB takes lines 5 and 6 for one bad record. Here a bad quote costs one line at a time.
      expected.put(6L, Set.of("BAD_QUOTE"));
    }
    Contract contract = Contract.of(ddl).option("header", "" + options.contains("header = 1"));

    Map<Long, List<String>> found = new TreeMap<>();
    JobResult.of(scratch, contract, FILES.resolve("duckdb").resolve(file))
        .quarantine()
        .forEach(row -> found.put(row.getLong(1), JobResult.codes(row)));

    assertEquals(expected.keySet(), found.keySet());
    expected.forEach(
        (line, codes) -> {
          var ours = new TreeSet<>(found.get(line).stream().map(c -> c.split(":")[0]).toList());
          // Past a bad quote DuckDB guesses where the fields lie, and this job does not.
          assertTrue(
              ours.contains("BAD_QUOTE") ? codes.containsAll(ours) : codes.equals(ours),
              "line " + line + ": " + ours + ", published " + codes);
        });
  }

  @Test
  void rejectsTheRowsThatSparksOwnSuiteCallsMalformed() throws IOException {
    Contract cars =
        Contract.of("year INT, make STRING, model STRING, comment STRING, blank STRING");
    assertEquals(List.of("6 TOO_FEW_FIELDS:comment"), spark("cars.csv", cars).rejects());
    assertEquals(List.of("6 TOO_FEW_FIELDS:comment"), spark("cars-crlf.csv", cars).rejects());
    JobResult values =
        spark("value-malformed.csv", Contract.of("a INT, b DATE").option("header", "false"));
    assertEquals(List.of("1 BAD_VALUE:b"), values.rejects());
    assertEquals(List.of("1|1983-08-04"), values.clean());
    Contract dates = Contract.of("a STRING, b DATE").option("header", "false");
    assertEquals(List.of("2 BAD_VALUE:b"), spark("bad_after_good.csv", dates).rejects());
    Contract fruit = Contract.of("fruit STRING, color STRING, price INT, quantity INT");
    assertEquals(3, spark("malformedRow.csv", fruit).clean().size());
  }

  private JobResult spark(String file, Contract contract) throws IOException {
    return JobResult.of(scratch, contract, FILES.resolve("spark").resolve(file));
  }

  private static JsonNode json(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }
}
