package lab.generator.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;

/** A key's last field is the checksum of all the bytes before it, which shows an edit by hand. */
public final class KeyChecksum {
  public static final String FIELD = "keyCrc32";

  private KeyChecksum() {}

  /** Whether {@code key}, whose last field says {@code stated}, is as it was written. */
  public static boolean matches(Path key, long stated) throws IOException {
    byte[] ending = ending(stated).getBytes(UTF_8);
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(key), new CRC32())) {
      IOUtils.skip(in, Math.max(0, Files.size(key) - ending.length));
      return in.getChecksum().getValue() == stated && Arrays.equals(in.readAllBytes(), ending);
    }
  }

  /** The field, and the end of the key. */
  static String ending(long checksum) {
    return ",\n  \"" + FIELD + "\": " + checksum + "\n}\n";
  }
}
