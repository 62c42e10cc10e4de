package lab.quarantine.read;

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
import lab.quarantine.message.BadInput;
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
public record InputFile(
    String name, Path path, long length, long modified, String encoding, int textStart)
    implements Serializable {

  public static InputFile find(String name, FileLocation file, Charset encoding)
      throws IOException {
    if (!file.exists()) {
      throw new BadInput("There is no file %s. Check the name: it is taken literally.", name);
    }
    FileStatus status = file.fs().getFileStatus(file.path());
    if (!status.isFile() || !file.local().map(Files::isRegularFile).orElse(true)) {
      throw new BadInput("%s is a folder or a pipe. Name each CSV file.", name);
    }
    try (var in =
        BOMInputStream.builder()
            .setInputStream(open(file, 0))
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
            .get()) {
      ByteOrderMark mark = in.getBOM();
      return new InputFile(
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

  public static BadInput unreadable(String name, IOException cause) {
    return new BadInput(
        "%s cannot be read (%s). Check that it is whole, and that you may read it.",
        name, cause.getMessage() == null ? "it ends too soon" : cause.getMessage());
  }

  public Charset charset() {
    return Charset.forName(encoding);
  }

  public boolean splittable() {
    return !gzipped(path);
  }

  /** The lines from one place on, cut off at the offset {@code end}. */
  public LineReader lines(Configuration conf, LinePosition from, long end) throws IOException {
    InputStream in =
        BoundedInputStream.builder()
            .setInputStream(open(FileLocation.of(path, conf), from.offset()))
            .setMaxCount(end - from.offset())
            .get();
    return new LineReader(in, charset(), from);
  }

  public void checkUnchanged(Configuration conf) throws IOException {
    FileStatus now = FileLocation.of(path, conf).fs().getFileStatus(path);
    if (now.getLen() != length || now.getModificationTime() != modified) {
      throw new BadInput("%s changed while it was read. Run again once it is complete.", name);
    }
  }

  private static InputStream open(FileLocation file, long offset) throws IOException {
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
