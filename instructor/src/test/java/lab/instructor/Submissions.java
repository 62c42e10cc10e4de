package lab.instructor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A folder that a test fills as a class would. */
record Submissions(Path folder) {
  Path file(String path, String text) throws IOException {
    return Files.writeString(place(path), text);
  }

  Path zip(String path, Map<String, String> entries) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(place(path)))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return folder.resolve(path);
  }

  private Path place(String path) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return folder.resolve(path);
  }
}
