package lab.harness;

import static java.util.stream.Collectors.toMap;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.TimestampType;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lab.harness.data.Delivery;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.FaultyRow;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** What tests hand to a task, so that no exercise needs an earlier one solved. */
public final class Partner {
  public static final String CORRUPT = "_corrupt_record";

  public static final StructType SCHEMA =
      new StructType()
          .add("order_id", StringType)
          .add("customer_id", StringType)
          .add("product_id", StringType)
          .add("qty", IntegerType)
          .add("order_ts", TimestampType)
          .add("status", StringType)
          .add("channel", StringType);

  /** The partner's columns, and the corrupt-record column. */
  public static final StructType FLAGGED = SCHEMA.add(CORRUPT, StringType);

  /** The partner's columns, each as a string. */
  public static final StructType ALL_TEXT = Frames.allText(List.of(SCHEMA.fieldNames()));

  /** Those of FLAGGED, and the reason to reject the row. */
  public static final StructType LABELLED = FLAGGED.add("reason", StringType);

  private Partner() {}

  /** The delivery in the given mode, not yet read. */
  public static Dataset<Row> read(SparkSession spark, Delivery<?> delivery, String mode) {
    return read(spark, delivery, SCHEMA, mode);
  }

  /** The delivery with its corrupt-record column, not yet read. */
  public static Dataset<Row> flagged(SparkSession spark, Delivery<?> delivery) {
    return read(spark, delivery, FLAGGED, "PERMISSIVE");
  }

  /** Every row, parsed already, with the {@code reason} that the key gives it, or null. */
  public static Dataset<Row> labelled(SparkSession spark, Delivery<PartnerKey> delivery) {
    Map<String, String> reasons =
        delivery.key().faulty().stream().collect(toMap(FaultyRow::orderId, FaultyRow::reason));
    UDF1<String, @Nullable String> reasonOf = id -> reasons.get(id);
    return flagged(spark, delivery)
        .withColumn("reason", udf(reasonOf, StringType).apply(col("order_id")))
        .localCheckpoint();
  }

  /** The delivery as inference leaves a dirty one, with qty as text. */
  public static Dataset<Row> asText(SparkSession spark, Delivery<?> delivery) {
    return read(spark, delivery, ALL_TEXT, "PERMISSIVE");
  }

  /** The rows that parse, parsed already. */
  public static Dataset<Row> parsed(SparkSession spark, Delivery<?> delivery) {
    return read(spark, delivery, "DROPMALFORMED").localCheckpoint();
  }

  /** The line of each order that the key calls corrupt. */
  public static Map<String, String> corruptLines(Delivery<PartnerKey> delivery) throws IOException {
    List<String> lines = delivery.lines();
    return delivery.key().faulty().stream()
        .filter(FaultyRow::isCorrupt)
        .collect(toMap(FaultyRow::orderId, row -> lines.get(row.line() - 1)));
  }

  /** Any file with a header, not yet read. */
  public static Dataset<Row> read(
      SparkSession spark, Delivery<?> delivery, StructType schema, String mode) {
    return read(spark, delivery.path(), schema, mode);
  }

  static Dataset<Row> read(SparkSession spark, String path, StructType schema, String mode) {
    return spark.read().options(Map.of("header", "true", "mode", mode)).schema(schema).csv(path);
  }
}
