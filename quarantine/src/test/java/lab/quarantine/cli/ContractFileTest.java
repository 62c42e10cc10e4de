package lab.quarantine.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.quarantine.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContractFileTest {
  @TempDir Path scratch;

  @Test
  void backslashesHashesAndQuotesAreKept() throws IOException {
    String text =
        """
        --rule "A=x RLIKE r'^\\w+\\.\\d$'"  # a comment, with "a quote
        --rule="B=x = \\"y\\""
        --format price=#,##0.00 --option escape=\\
        --option 'nullValue=\\\\N' --ignore ""
        --schema "
          a INT"
        """;
    assertEquals(
        List.of(
            "@first",
            "--rule",
            "A=x RLIKE r'^\\w+\\.\\d$'",
            "--rule=B=x = \"y\"",
            "--format",
            "price=#,##0.00",
            "--option",
            "escape=\\",
            "--option",
            "nullValue=\\N",
            "--ignore",
            "",
            "--schema",
            "\n  a INT",
            "last"),
        ContractFile.expand(List.of("@@first", "@" + Files.writeString(file(), text), "last")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileSavedOnWindowsIsRead(String encoding) throws IOException {
    Files.writeString(file(), "\uFEFF# note\r\n--ignore Größe\r\n", Charset.forName(encoding));
    assertEquals(List.of("--ignore", "Größe"), ContractFile.expand(List.of("@" + file())));
  }

  @Test
  void aFaultyFileIsRefusedWithItsCause() throws IOException {
    assertRefused("cannot be read");
    Files.writeString(file(), "--as csv\n--rule \"A=x > 0\n");
    assertRefused("line 2: a quote does not close");
    Files.writeString(file(), "--ignore Größe", StandardCharsets.ISO_8859_1);
    assertRefused("is not UTF-8");
    Files.writeString(file(), "\"@" + file() + "\"");
    assertRefused("includes itself");
  }

  private void assertRefused(String expected) {
    Refusal refusal = assertThrows(Refusal.class, () -> ContractFile.expand(List.of("@" + file())));
    assertTrue(refusal.getMessage().contains(expected), refusal.getMessage());
  }

  private Path file() {
    return scratch.resolve("saved.job");
  }
}
