package lab.quarantine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compressed files, whole and cut short, and files that are not CSV at all. */
class CompressedFilesTest {
  private static final Contract NOTES = Contract.of("id INT, note STRING");
  private static final String TEXT =
      "\uFEFFid,note\n" + ("1," + "a".repeat(98) + "\n").repeat(4_000) + "x,b\n";

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2", "deflate", "lz4", "snappy", "zst"})
  void eachCodecIsReadAndACutFileIsRefused(String extension) throws IOException {
    byte[] whole = compress(extension, TEXT);
    Path file = Files.write(scratch.resolve("in.csv." + extension.toUpperCase(Locale.ROOT)), whole);
    assertEquals(List.of("4002 BAD_VALUE:id"), JobResult.of(scratch, NOTES, 50, file).rejects());
    assertRefused("cannot be read", Files.write(file, Arrays.copyOf(whole, whole.length - 5)));
    assertRefused("cannot be read", Files.writeString(file, "id,note\n1,not compressed\n"));
  }

  @Test
  void gzipIsRefusedWhereverItsSecondMemberIsCut() throws IOException {
    byte[] first = compress("gz", "id,note\n1,a\n");
    byte[] both = ArrayUtils.addAll(first, compress("gz", "2,b\n"));
    Path file = Files.write(scratch.resolve("in.csv.gz"), both);
    assertEquals(List.of("1|a", "2|b"), JobResult.of(scratch, NOTES, file).clean());
    for (int length = first.length + 1; length < both.length; length++) {
      assertRefused("in.csv.gz cannot be read", Files.write(file, Arrays.copyOf(both, length)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "in.zip, orders.csv, is a zip archive",
    "in.xlsx, any.xml, is a spreadsheet workbook",
    "in.csv, [Content_Types].xml, is a spreadsheet workbook"
  })
  void aZipOrAWorkbookIsNamedAsSuch(String name, String entry, String expected) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(scratch.resolve(name)))) {
      zip.putNextEntry(new ZipEntry(entry));
      zip.write("id,note\n1,a\n".getBytes(UTF_8));
    }
    assertRefused(expected, scratch.resolve(name));
  }

  @Test
  void anOldWorkbookAndAMisnamedGzipAreNamedAsSuch() throws IOException {
    Path file = scratch.resolve("in.csv");
    assertRefused("workbook", Files.write(file, HexFormat.of().parseHex("D0CF11E0A1B11AE1")));
    assertRefused("Add .gz to its name", Files.write(file, compress("gz", "id,note\n")));
  }

  private void assertRefused(String expected, Path file) {
    Refusal refusal = assertThrows(Refusal.class, () -> JobResult.of(scratch, NOTES, file));
    assertTrue(refusal.getMessage().contains(expected), refusal.getMessage());
  }

  /** Hadoop's codecs write the files, except zstd, for which Hadoop needs a native library. */
  private static byte[] compress(String extension, String text) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var codecs =
        new CompressionCodecFactory(TestSpark.session().sparkContext().hadoopConfiguration());
    try (OutputStream out =
        extension.equals("zst")
            ? new ZstdOutputStream(bytes)
            : codecs
                .getCodec(new org.apache.hadoop.fs.Path("in." + extension))
                .createOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
