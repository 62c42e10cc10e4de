package lab.generator.datasets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lab.generator.random.People;
import lab.generator.write.DatasetSpec;
import lab.harness.data.DataFolder;
import lab.harness.data.MarketContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the keys that list every row against their files, with no help from the generator. */
@ParameterizedClass
@ValueSource(longs = {0, 1, -7, 2026, Long.MAX_VALUE})
class ListedKeysTest {
  private final long seed;
  private final People people;
  @TempDir Path folder;

  ListedKeysTest(long seed) {
    this.seed = seed;
    people = People.of(seed);
  }

  @Test
  void eachRowIsOnTheLineThatTheKeyGives() throws IOException {
    List<DatasetSpec> datasets =
        Stream.of(
                NotesFile.all(seed, people),
                InvoiceFile.all(seed, people),
                CustomerFile.all(seed, people),
                CorrectionFile.all(seed, people),
                MarketFile.all(seed, people, MarketContract.STOCK))
            .flatMap(List::stream)
            .toList();
    for (DatasetSpec dataset : datasets) {
      JsonNode key = write(dataset);
      List<String> lines = bytesByLine(dataset);
      assertEquals(lines.size(), key.at("/totals/lines").asInt(), dataset.name());
      assertEquals(key.get("rows").size(), key.at("/totals/rows").asInt(), dataset.name());
      for (JsonNode row : key.get("rows")) {
        String line = lines.get(row.get("line").asInt() - 1);
        assertEquals(row.at("/values/0").asText(), line.split("[,;]", -1)[0], dataset.name());
      }
    }
  }

  @Test
  void theLatinRowsAreTheOnesThatAreNotUtf8() throws IOException {
    for (DatasetSpec dataset :
        List.of(
            CustomerFile.all(seed, people).get(0),
            MarketFile.all(seed, people, MarketContract.STOCK).get(1))) {
      JsonNode key = write(dataset);
      List<String> lines = bytesByLine(dataset);
      for (JsonNode row : key.get("rows")) {
        String line = lines.get(row.get("line").asInt() - 1);
        String recoded =
            new String(new String(line.getBytes(ISO_8859_1), UTF_8).getBytes(UTF_8), ISO_8859_1);
        assertEquals(row.get("kind").asText().equals("LATIN_1"), !recoded.equals(line), line);
      }
    }
  }

  @Test
  void theMarketsNightsLieUnderOnAndJustOverTheLimit() throws IOException {
    List<DatasetSpec> nights = MarketFile.all(seed, people, MarketContract.STOCK);
    assertTrue(rowsToSpare(nights.get(0)) > 0);
    assertTrue(rowsToSpare(nights.get(1)) > 0);
    assertEquals(0, rowsToSpare(nights.get(2)));
    assertEquals(-1, rowsToSpare(nights.get(3)));
  }

  private int rowsToSpare(DatasetSpec night) throws IOException {
    JsonNode totals = write(night).get("totals");
    return totals.get("rows").asInt() - 4 * totals.get("rejected").asInt();
  }

  private JsonNode write(DatasetSpec dataset) throws IOException {
    dataset.writeTo(folder);
    Path key = DataFolder.at(folder).keyFile(dataset.name());
    return new ObjectMapper().readTree(key.toFile()).get("answers");
  }

  /** Latin-1 gives each byte a letter of its own, whatever the file's encoding. */
  private List<String> bytesByLine(DatasetSpec dataset) throws IOException {
    return Files.readAllLines(DataFolder.at(folder).file(dataset.name()), ISO_8859_1);
  }
}
