package lab.generator;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A folder that the generator writes. It knows its own files by the keys that vouch for them. */
record GeneratedFolder(Path path) {
  private static final ObjectMapper JSON = new ObjectMapper();

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Seal(@Nullable String file, @Nullable Long crc32) {}

  /** The files that are not hidden, the keys first. */
  List<Path> files() throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    // The dot makes the walk enter a folder that is a link.
    try (Stream<Path> all = Files.walk(path.resolve("."))) {
      List<Path> files =
          all.filter(file -> !Files.isDirectory(file))
              .map(path.resolve(".")::relativize)
              .filter(file -> !isHidden(file))
              .map(path::resolve)
              .sorted()
              .toList();
      return Stream.concat(files.stream().filter(this::isKey), files.stream()).distinct().toList();
    }
  }

  /** The {@link #files}, or a {@link Refusal} if one of them is not as the generator left it. */
  List<Path> ownFiles() throws IOException {
    List<Path> files = files();
    List<Path> strangers = new ArrayList<>(files);
    for (Path key : files.stream().filter(this::isKey).toList()) {
      Seal seal = seal(key).orElse(new Seal(null, null));
      if (seal.file() == null || seal.crc32() == null) {
        continue;
      }
      Path file = path.resolve(seal.file());
      if (files.contains(file) && FileUtils.checksumCRC32(file.toFile()) != seal.crc32()) {
        throw new Refusal(
            file + " has changed since it was generated.\nMove or delete it, and try again.");
      }
      strangers.removeAll(List.of(key, file));
    }
    if (!strangers.isEmpty()) {
      throw new Refusal(
          "The generator did not make %s.\nMove it away, or use another folder."
              .formatted(strangers.get(0)));
    }
    return files;
  }

  private boolean isKey(Path file) {
    return file.startsWith(path.resolve("keys"));
  }

  private static Optional<Seal> seal(Path key) throws IOException {
    try {
      return Optional.ofNullable(JSON.readValue(key.toFile(), Seal.class));
    } catch (JsonProcessingException notAKey) {
      return Optional.empty();
    }
  }

  private static boolean isHidden(Path file) {
    return StreamSupport.stream(file.spliterator(), false)
        .anyMatch(part -> part.toString().startsWith("."));
  }
}
