package lab.runner;

import static lab.harness.Checks.thrownBy;
import static lab.runner.TestLab.KIT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lab.harness.ByteMeter;
import lab.harness.Frames;
import lab.harness.Partner;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.spark.SharedSpark;
import lab.harness.spark.SharedSpark.Loan;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What LAB.md says of Spark, where no exercise's test holds it already. */
class SparkFactsTest {
  @AutoClose private final Loan loan = SharedSpark.get(KIT.root()).lend();
  private final SparkSession spark = loan.session();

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
    Path out = Files.createDirectories(loan.scratch().resolve("out"));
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

  private DataFrameReader inferring() {
    return spark.read().option("header", true).option("inferSchema", true);
  }

  private String file(String text) throws IOException {
    return Files.writeString(loan.scratch().resolve("file.csv"), text).toString();
  }

  private static Delivery<PartnerKey> delivery(String name) {
    return new Delivery<>(KIT.data(), "partner/" + name, PartnerKey.class);
  }
}
