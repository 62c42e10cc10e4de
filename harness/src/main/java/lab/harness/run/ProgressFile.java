package lab.harness.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import lab.harness.files.SafeFile;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Printable;

/** A small properties file of {@link Progress}, with the version of its format. */
public record ProgressFile(Path file) {
  private static final String FORMAT = "1";

  /** There are no values if there is no file. */
  public Properties read() throws IOException {
    Properties values = new Properties();
    if (Files.exists(file)) {
      try {
        values.load(new StringReader(TextFile.read(file)));
      } catch (IllegalArgumentException malformed) {
        throw new LabError(file + " is damaged. Delete it, and run the exercise again.");
      }
    }
    String format = values.getProperty("format", FORMAT);
    if (!format.equals(FORMAT)) {
      throw new LabError(
          "%s has format %s, and this lab reads format %s.%nUpdate the lab, or delete that file."
              .formatted(file, Printable.text(format), FORMAT));
    }
    return values;
  }

  public void write(Properties values) throws IOException {
    values.setProperty("format", FORMAT);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    values.store(bytes, null);
    SafeFile.replace(file, bytes.toByteArray());
  }
}
