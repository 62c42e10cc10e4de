package lab.quarantine.draft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lab.quarantine.TestSpark;
import lab.quarantine.message.BadInput;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractDraftTest {
  @TempDir Path scratch;

  @Test
  void aDraftHasTypesAndNotesWhatDoesNotFit() throws IOException {
    String text =
        """
        Stock list;;;;;
        ;item id;branch;"unit
        price";qty;day
        0;17;044;2,50;1;25.02.2026
        1;18;120;10,00;two;03.02.2026
        2;19;120;NA;3;26.02.2026
        3;20;120
        """;
    assertEquals(
        """
        --schema "
          `item id` STRING,
          branch STRING,
          `unit price` DECIMAL(18,2),
          qty INT,
          day DATE"
        --ignore ""

        # A column has values but no name, so it is ignored. To read it, name it in
        #   the file.
        # item id is kept as text: its name suggests an id or a code.
        # branch is kept as text: line 4 has 044.
        # If NA means an empty value, add --option "nullValue=NA".
        # 1 row would be rejected in qty:
        #   line 5: qty "two" is not a number.
        # 1 row would be rejected in unit price:
        #   line 6: unit price "NA" is not a number.
        # 1 row would be rejected as TOO_FEW_FIELDS:
        #   line 7: Expected 6 fields, found 3.
        # With 3 of 4 rows rejected, a run would publish nothing. To allow so many,
        #   add --max-reject-rate.""",
        draft(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v          | 1 2 x                          | INT
          v          | 1 x y                          | STRING
          v          | 1 2.5 3                        | DECIMAL(18,1)
          v          | 0.30000000000000004 1          | DOUBLE
          v          | 3000000000 1                   | BIGINT
          v          | 4012345678901 4012345678902    | STRING
          v          | 7 8 09                         | STRING
          customerId | 7 8                            | STRING
          paid       | 7 8                            | INT
          v          | 20261012 20261013              | DATE
          v          | 2026-10-12 2026-10-12T10:11:12 | TIMESTAMP
          v          | TRUE false                     | BOOLEAN
          v          | NA NA                          | STRING
          """)
  void aColumnGetsTheTypeThatMostValuesFit(String name, String values, String type)
      throws IOException {
    String draft = draft(name + "\n" + values.replace(' ', '\n'));
    assertTrue(draft.startsWith("--schema \"\n  " + name + " " + type + "\""), draft);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          x;1,5;2,5;3,5/y;4,5;5,5;6,5/z;7,5;8,5 = c1 STRING, c2 DECIMAL(18,1), c3 DECIMAL(18,1), c4 DECIMAL(18,1)
          Prices, net/a;b/1,5;2,5/3,5;4,5       = a DECIMAL(18,1), b DECIMAL(18,1)
          n,tags/1,a;b/2,c;d/3,e;f              = n INT, tags STRING
          """)
  void theSeparatorIsFoundAmongOtherMarks(String lines, String ddl) throws IOException {
    String draft = draft(lines.replace('/', '\n')).replace("\n  ", " ");
    assertTrue(draft.startsWith("--schema \" " + ddl + "\""), draft);
  }

  @Test
  void aRoundedIdGetsANoteAndARule() throws IOException {
    String draft = draft("article\n4012345678901\n4.01235E+12\n");
    assertTrue(
        draft.contains("--rule \"ROUNDED_ID_1=article IS NULL OR article NOT LIKE '%E+%'\""),
        draft);
    assertTrue(draft.contains("line 3 has 4.01235E+12"), draft);
  }

  @Test
  void aFileWithNoHeaderOrADoubledNameStillGetsADraft() throws IOException {
    String unnamed = draft("a\t1\nb\t2\n");
    assertTrue(
        unnamed.startsWith("--schema \"\n  c1 STRING,\n  c2 INT\"\n--option \"header=false\""),
        unnamed);
    String doubled = draft("a,b,B\n1,2,3\n");
    assertTrue(doubled.startsWith("--schema \"\n  a INT\"\n--ignore \"b\"\n"), doubled);
    assertThrows(BadInput.class, () -> draft("\n"));
  }

  /** The draft without its opening comment. */
  private String draft(String text) throws IOException {
    Path file = Files.writeString(scratch.resolve("in.csv"), text);
    Configuration conf = TestSpark.session().sparkContext().hadoopConfiguration();
    String draft = ContractDraft.of(file.toString(), Map.of(), List.of(), conf);
    return draft.substring(draft.indexOf("--schema"));
  }
}
