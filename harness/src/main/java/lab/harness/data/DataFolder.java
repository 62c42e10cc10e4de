package lab.harness.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * A folder of generated files, and the folder of their keys.
 *
 * @param keysInMemory the bytes of keys by dataset, which are used in place of those on disk. A
 *     sandbox gets its keys this way, so that the student's code finds no file with the answers.
 */
public record DataFolder(Path files, Path keys, Map<String, byte[]> keysInMemory) {
  public static final int KEY_FORMAT = 1;
  private static final int MAX_BYTES_OF_SMALL_DATA = 12_000_000;

  /** In a class of its own, so that a JVM that reads no key does not wait for Jackson to load. */
  private static final class Json {
    static final ObjectMapper MAPPER =
        new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  }

  /** A folder as the generator lays it out, with the keys in {@code keys/}. */
  public static DataFolder at(Path folder) {
    return new DataFolder(folder, folder.resolve("keys"), Map.of());
  }

  /** The file of the dataset {@code name}, such as {@code partner/orders}. */
  public Path file(String name) {
    return files.resolve(name + ".csv");
  }

  /** The answer key of the dataset {@code name}. */
  public Path keyFile(String name) {
    return keys.resolve(name + ".json");
  }

  /** The size of the one file that the generator makes as large as it is asked to. */
  public long largestBytes() {
    return file("partner/orders").toFile().length();
  }

  /** Whether reading the rows takes longer than starting Spark and planning its queries. */
  public boolean isLarge() {
    return largestBytes() > MAX_BYTES_OF_SMALL_DATA;
  }

  /** The answers in the key of {@code name}, once the key has proved to belong to the file. */
  <K> K answers(String name, Class<K> type) {
    Path file = file(name);
    Path keyFile = keyFile(name);
    byte[] held = keysInMemory.get(name);
    for (Path needed : held == null ? List.of(file, keyFile) : List.of(file)) {
      if (!Files.isRegularFile(needed)) {
        throw new DamagedData(needed + " is missing.");
      }
    }
    try {
      JsonNode key = Json.MAPPER.readTree(held == null ? Files.readAllBytes(keyFile) : held);
      if (key.path("format").asInt() != KEY_FORMAT) {
        throw new DamagedData(keyFile + " is not a key that this version of the lab can read.");
      }
      if (key.path("crc32").asLong() != FileUtils.checksumCRC32(file.toFile())) {
        throw new DamagedData(
            "The file no longer matches its answer key. Saving it from a spreadsheet or an editor"
                + " does that.");
      }
      return Json.MAPPER.treeToValue(key.path("answers"), type);
    } catch (JsonProcessingException e) {
      throw new DamagedData(keyFile + " is damaged: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
