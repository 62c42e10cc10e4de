package lab.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Streams a CSV file and its answer key side by side, so that neither is held in memory. */
final class DatasetWriter implements Closeable {
  private static final int KEY_FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final CRC32 checksum = new CRC32();
  private final OutputStream csv;
  private final JsonGenerator key;
  private byte[] lineEnd = {'\n'};

  DatasetWriter(Path folder, String name) throws IOException {
    csv =
        new BufferedOutputStream(
            new CheckedOutputStream(create(folder, csvFile(name)), checksum), 1 << 16);
    key = JSON.createGenerator(create(folder, keyFile(name))).setPrettyPrinter(layout());
    key.writeStartObject();
    key.writeNumberField("format", KEY_FORMAT);
    key.writeStringField("file", csvFile(name));
    key.writeObjectFieldStart("answers");
  }

  static String csvFile(String name) {
    return name + ".csv";
  }

  static String keyFile(String name) {
    return "keys/" + name + ".json";
  }

  void line(String text) throws IOException {
    line(text, UTF_8);
  }

  void line(String text, Charset charset) throws IOException {
    csv.write(text.getBytes(charset));
    csv.write(lineEnd);
  }

  void endLinesWith(String text) {
    lineEnd = text.getBytes(UTF_8);
  }

  void answer(String name, Object value) throws IOException {
    key.writePOJOField(name, value);
  }

  /** Opens an answer that is a list, which grows by {@link #item} while lines are written. */
  void startList(String name) throws IOException {
    key.writeArrayFieldStart(name);
  }

  void item(Object value) throws IOException {
    key.writeRawValue(JSON.writeValueAsString(value));
  }

  void endList() throws IOException {
    key.writeEndArray();
  }

  @Override
  public void close() throws IOException {
    try (key) {
      csv.close();
      key.writeEndObject();
      key.writeNumberField("crc32", checksum.getValue());
      key.writeEndObject();
      key.writeRaw('\n');
    }
  }

  private static OutputStream create(Path folder, String file) throws IOException {
    Path path = folder.resolve(file);
    Files.createDirectories(path.getParent());
    return Files.newOutputStream(path);
  }

  /** Jackson would end lines as the platform does; the same seed must give the same bytes. */
  private static DefaultPrettyPrinter layout() {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    return new DefaultPrettyPrinter(
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
        .withObjectIndenter(indenter)
        .withArrayIndenter(indenter);
  }
}
