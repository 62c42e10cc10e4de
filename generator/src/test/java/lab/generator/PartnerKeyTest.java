package lab.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import lab.generator.partner.PartnerFiles;
import lab.generator.plan.FaultCounts;
import lab.generator.plan.Plan;
import lab.generator.write.DatasetSpec;
import lab.harness.data.PartnerKey.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the keys against a second, independent reading of the files. */
class PartnerKeyTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path out;

  @Test
  void theLessonFileHasTheLessonsTotals() throws IOException {
    JsonNode answers = answers(Path.of("../data"), "orders");
    JsonNode totals = answers.get("totals");
    assertEquals(6_000, totals.get("rows").asInt());
    assertEquals(440, totals.get("wrongWidth").asInt());
    assertEquals(440, totals.get("corrupt").asInt());
    assertEquals(5_560, totals.get("survivors").asInt());
    assertEquals(5, answers.get("corruptByWidth").size());
    assertEquals("two", answers.get("lastQuantityText").asText());
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, -6, Long.MAX_VALUE})
  void everyKeyListsExactlyTheFaultsInItsFile(long seed) throws IOException {
    int rows = 200 + new Random(seed).nextInt(3_000);
    FaultCounts counts = FaultCounts.scaled(rows);
    Plan plan = new Plan(seed, rows, counts);
    Generator.generate(plan, out);

    for (DatasetSpec dataset : new PartnerFiles(plan).all()) {
      String name = dataset.name().substring("partner/".length());
      JsonNode answers = answers(out, name);
      Map<Integer, List<String>> listed = new TreeMap<>();
      for (JsonNode row : answers.get("faulty")) {
        listed.put(
            row.get("line").asInt(), List.of(JSON.treeToValue(row.get("faults"), String[].class)));
      }
      assertEquals(faultsByLine(name, answers.get("deliveryDate").asText()), listed, name);
    }
    JsonNode totals = answers(out, "orders").get("totals");
    assertEquals(
        counts,
        new FaultCounts(
            totals.get("corrupt").asInt(),
            totals.get("badQuantity").asInt(),
            totals.get("badTimestamp").asInt(),
            totals.get("emptyQuantity").asInt(),
            totals.get("zeroQuantity").asInt(),
            totals.get("negativeQuantity").asInt(),
            totals.get("futureTimestamp").asInt()));
    assertEquals(rows, totals.get("rows").asInt());
    JsonNode second = answers(out, "orders-2").get("totals");
    assertTrue(second.get("corrupt").asInt() > second.get("wrongWidth").asInt());
  }

  private Map<Integer, List<String>> faultsByLine(String name, String delivered)
      throws IOException {
    List<String> lines = Files.readAllLines(out.resolve("partner/" + name + ".csv"));
    Map<Integer, List<String>> found = new TreeMap<>();
    for (int i = 1; i < lines.size(); i++) {
      List<String> faults = faults(lines.get(i).split(",", -1), LocalDate.parse(delivered));
      if (!faults.isEmpty()) {
        found.put(i + 1, faults);
      }
    }
    return found;
  }

  private static List<String> faults(String[] fields, LocalDate delivered) {
    List<Fault> faults = new ArrayList<>();
    if (fields.length != 7) {
      faults.add(fields.length < 7 ? Fault.TOO_FEW_FIELDS : Fault.TOO_MANY_FIELDS);
    }
    Map.of(
            "[a-z]+", Fault.BAD_QUANTITY,
            "", Fault.EMPTY_QUANTITY,
            "0", Fault.ZERO_QUANTITY,
            "-\\d+", Fault.NEGATIVE_QUANTITY)
        .forEach(
            (pattern, fault) -> {
              if (fields[3].matches(pattern)) {
                faults.add(fault);
              }
            });
    try {
      if (fields.length > 4
          && LocalDateTime.parse(fields[4].replace(' ', 'T')).toLocalDate().isAfter(delivered)) {
        faults.add(Fault.FUTURE_TIMESTAMP);
      }
    } catch (DateTimeParseException impossible) {
      faults.add(Fault.BAD_TIMESTAMP);
    }
    return faults.stream().sorted().map(Fault::name).toList();
  }

  private static JsonNode answers(Path data, String name) throws IOException {
    return JSON.readTree(data.resolve("keys/partner/" + name + ".json").toFile()).get("answers");
  }
}
