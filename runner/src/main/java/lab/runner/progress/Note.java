package lab.runner.progress;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** A small properties file that is replaced in one step, so that no reader sees half of it. */
record Note(Path file) {
  private static final String FORMAT = "1";

  Properties read() throws IOException {
    Properties values = new Properties();
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        values.load(in);
      }
    }
    return values;
  }

  void write(Properties values) throws IOException {
    values.setProperty("format", FORMAT);
    Path draft =
        Files.createDirectories(file.getParent()).resolve(ProcessHandle.current().pid() + ".draft");
    try (OutputStream out = Files.newOutputStream(draft)) {
      values.store(out, null);
    }
    Files.move(draft, file, ATOMIC_MOVE);
  }
}
