package lab.shell;

import static lab.harness.Checks.thrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import lab.harness.ByteMeter;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.data.DataFolder;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.spark.SharedSpark;
import lab.harness.spark.SharedSpark.TestSession;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What LAB.md says of Spark, where no exercise's test holds it already. */
class SparkFactsTest {
  private static final Path KIT = Path.of("..").toAbsolutePath().normalize();

  @AutoClose private final TestSession test = SharedSpark.get(KIT).openSession();
  private final SparkSession spark = test.session();

  SparkFactsTest() throws IOException {}

  @Test
  void aSampleReadsAsManyBytesAsFullInference() {
    String file = delivery("single-two").path();
    try (ByteMeter meter = new ByteMeter(spark)) {
      assertEquals(
          meter.bytesReadBy(() -> inferring().csv(file)),
          meter.bytesReadBy(() -> inferring().option("samplingRatio", 0.1).csv(file)));
    }
  }

  @Test
  void inferenceTakesTheZerosOffAnId() throws IOException {
    assertEquals(123, inferring().csv(file("id\n00123\n")).first().get(0));
  }

  @Test
  void aFailedOverwriteHasDeletedTheOldOutput() throws IOException {
    Path out = Files.createDirectories(test.scratch().resolve("out"));
    Path old = Files.writeString(out.resolve("part-old.parquet"), "");
    Dataset<Row> broken = Partner.read(spark, delivery("tiny"), "FAILFAST");
    assertTrue(
        thrownBy(() -> broken.write().mode("overwrite").parquet(out.toString())).isPresent());
    assertFalse(Files.exists(old));
  }

  @Test
  void aCheckedHeaderStillPassesCount() {
    Delivery<PartnerKey> swapped = delivery("swapped");
    DataFrameReader checked = spark.read().option("header", true).option("enforceSchema", false);
    assertEquals(
        swapped.key().totals().rows(), checked.schema(Partner.SCHEMA).csv(swapped.path()).count());
  }

  @Test
  void aCacheOutlivesAChangeToItsFile() throws IOException {
    spark.read().schema("n INT").csv(file("1\n")).cache().count();
    assertEquals(List.of(List.of("1")), Frames.rows(spark.read().schema("n INT").csv(file("2\n"))));
  }

  @Test
  void splitCountsAQuotedComma() throws IOException {
    String file = file("1,\"Kim, Jr.\"\n");
    assertEquals(2, spark.read().csv(file).columns().length);
    assertEquals(3, spark.read().text(file).selectExpr("size(split(value, ','))").first().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DECIMAL(10,2) | locale          | en-US               | 1,5                 | 15.00
          DECIMAL(10,2) | locale          | en-US               | 1.234,56            | 1.23
          DECIMAL(10,2) | locale          | de-DE               | 12.50               | 1250.00
          TIMESTAMP     | locale          | en-US               | 2026                | 2026-01-01 00:00:00
          TIMESTAMP     | locale          | en-US               | 202610              | +202610-01-01 00:00:00
          TIMESTAMP     | timestampFormat | yyyy-MM-dd hh:mm    | 2026-10-15 12:30    | 2026-10-15 00:30:00
          DATE          | dateFormat      | yyyy-mm-dd          | 2026-10-15          | 2026-01-15
          """)
  void failFastAcceptsAValueThatNobodyMeant(
      String type, String option, String setting, String written, String read) throws IOException {
    DataFrameReader reader = failFast("value " + type).option(option, setting);
    assertEquals(List.of(List.of(read)), Frames.rows(reader.csv(file('"' + written + '"'))));
  }

  @Test
  void aTimeOfDayGetsTodaysDate() throws IOException {
    LocalDate before = LocalDate.now(ZoneOffset.UTC);
    String read = Frames.rows(failFast("at TIMESTAMP").csv(file("10:00:00"))).get(0).get(0);
    assertTrue(
        List.of(before + " 10:00:00", LocalDate.now(ZoneOffset.UTC) + " 10:00:00").contains(read),
        read);
  }

  @Test
  void aStrayQuoteSpoilsOneLineOrWithMultiLineAllTheRest() throws IOException {
    String file = file("1,\"open\n2,b\n3,c\n");
    String schema = "id INT, note STRING";
    assertEquals(3, Frames.parsedRows(failFast(schema).csv(file)));
    assertEquals(1, Frames.parsedRows(failFast(schema).option("multiLine", true).csv(file)));
  }

  @Test
  void aHiddenNameGivesNoRowsEvenWhenItIsAskedFor() throws IOException {
    Path late = Files.writeString(test.scratch().resolve("_late.csv"), "1\n");
    assertEquals(0, Frames.parsedRows(failFast("n INT").csv(late.toString())));
  }

  @Test
  void anIndexRunsOnFromFileToFile() throws IOException {
    file("a\nb\n");
    Files.writeString(test.scratch().resolve("other.csv"), "c\n");
    Dataset<Row> numbered = spark.read().text(test.scratch().toString()).zipWithIndex("index");
    assertEquals(2, numbered.selectExpr("max(index)").first().getLong(0));
  }

  @Test
  void overwritingWhatIsBeingReadLeavesNothing() {
    Path table = test.scratch().resolve("table");
    spark.range(3).write().parquet(table.toString());
    Dataset<Row> rows = spark.read().parquet(table.toString());
    assertTrue(
        thrownBy(() -> rows.write().mode("overwrite").parquet(table.toString())).isPresent());
    assertEquals(List.of(), List.of(table.toFile().list()));
  }

  private DataFrameReader failFast(String schema) {
    return spark.read().option("mode", "FAILFAST").schema(schema);
  }

  private DataFrameReader inferring() {
    return spark.read().option("header", true).option("inferSchema", true);
  }

  private String file(String text) throws IOException {
    return Files.writeString(test.scratch().resolve("file.csv"), text).toString();
  }

  private static Delivery<PartnerKey> delivery(String name) {
    return new Delivery<>(DataFolder.at(KIT.resolve("data")), "partner/" + name, PartnerKey.class);
  }
}
