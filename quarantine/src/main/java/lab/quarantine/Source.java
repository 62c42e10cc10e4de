package lab.quarantine;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * One input file.
 *
 * @param name as the user gave it
 * @param textStart the offset of the first byte after any byte-order mark
 */
record Source(String name, Path path, long length, long modified, String encoding, int textStart)
    implements Serializable {

  static Source find(String name, Location file, Charset encoding) throws IOException {
    if (!file.exists()) {
      throw new Refusal("There is no file %s. Check the name: it is taken literally.", name);
    }
    FileStatus status = file.fs().getFileStatus(file.path());
    if (!status.isFile() || !file.local().map(Files::isRegularFile).orElse(true)) {
      throw new Refusal("%s is a folder or a pipe. Name each CSV file.", name);
    }
    try (var in =
        BOMInputStream.builder()
            .setInputStream(open(file, 0))
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
            .get()) {
      ByteOrderMark mark = in.getBOM();
      return new Source(
          name,
          file.path(),
          status.getLen(),
          status.getModificationTime(),
          mark == null ? encoding.name() : mark.getCharsetName(),
          mark == null ? 0 : mark.length());
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  static Refusal unreadable(String name, IOException cause) {
    return new Refusal(
        "%s cannot be read (%s). Check that it is whole, and that you may read it.",
        name, cause.getMessage() == null ? "it ends too soon" : cause.getMessage());
  }

  Charset charset() {
    return Charset.forName(encoding);
  }

  boolean splittable() {
    return !gzipped(path);
  }

  /** The lines from one place on, cut off at the offset {@code end}. */
  LineReader lines(Configuration conf, Position from, long end) throws IOException {
    InputStream in =
        BoundedInputStream.builder()
            .setInputStream(open(Location.of(path, conf), from.offset()))
            .setMaxCount(end - from.offset())
            .get();
    return new LineReader(in, charset(), from);
  }

  void checkUnchanged(Configuration conf) throws IOException {
    FileStatus now = Location.of(path, conf).fs().getFileStatus(path);
    if (now.getLen() != length || now.getModificationTime() != modified) {
      throw new Refusal("%s changed while it was read. Run again once it is complete.", name);
    }
  }

  private static InputStream open(Location file, long offset) throws IOException {
    var in = file.fs().open(file.path());
    try {
      if (!gzipped(file.path())) {
        in.seek(offset);
        return in;
      }
      var unzipped = new GZIPInputStream(in, 1 << 16);
      unzipped.skipNBytes(offset);
      return unzipped;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  private static boolean gzipped(Path path) {
    return path.getName().toLowerCase(Locale.ROOT).endsWith(".gz");
  }
}
