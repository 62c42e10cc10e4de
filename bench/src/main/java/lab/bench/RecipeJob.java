package lab.bench;

import static org.apache.spark.sql.functions.expr;

import java.util.Arrays;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Exercises 12 and 13 on a stock session: read PERMISSIVE, cache, write twice, count by reason. */
public final class RecipeJob {
  /** The course's second gate, in SQL that DuckDB takes too. */
  static final String RULES =
      "WHEN qty IS NULL THEN 'EMPTY_QUANTITY' WHEN qty <= 0 THEN 'NON_POSITIVE_QUANTITY'"
          + " WHEN order_ts >= TIMESTAMP '2026-10-16' THEN 'FUTURE_TIMESTAMP'";

  private RecipeJob() {}

  /** Takes the DDL, a folder to write, and the files. */
  public static void main(String[] args) {
    SparkSession spark =
        SparkSession.builder()
            .master("local[*]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "WARN")
            .getOrCreate();
    StructType schema = StructType.fromDDL(args[0]);
    String reason =
        "CASE WHEN size(split(_corrupt_record, ',')) <> "
            + schema.size()
            + " THEN 'WRONG_FIELD_COUNT' WHEN _corrupt_record IS NOT NULL THEN 'BAD_VALUE' "
            + RULES
            + " END";
    Dataset<Row> rows =
        spark
            .read()
            .option("header", true)
            .schema(schema.add("_corrupt_record", "string"))
            .csv(Arrays.copyOfRange(args, 2, args.length))
            .cache()
            .withColumn("reason", expr(reason));
    rows.where("reason IS NOT NULL").write().parquet(args[1] + "/quarantine");
    rows.where("reason IS NULL")
        .drop("_corrupt_record", "reason")
        .write()
        .parquet(args[1] + "/clean");
    rows.groupBy("reason").count().show();
    spark.stop();
  }
}
