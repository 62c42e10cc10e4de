package lab.instructor;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import java.util.Map;
import lab.harness.data.MarketContract;
import lab.harness.data.MarketContract.RejectReason;

/**
 * Writes the job that a student would write for one contract. It is test code, which no handout and
 * no autograder contains.
 */
final class ReferenceCapstone {
  private static final String JOB =
      """
      package lab;

      import static org.apache.spark.sql.functions.*;

      import java.time.LocalDate;
      import java.util.*;
      import org.apache.spark.sql.*;
      import org.apache.spark.sql.expressions.Window;

      public final class Ex20Capstone {
        public static void run(
            SparkSession spark, String path, LocalDate day, String clean, String quarantine) {
          String[] columns = "{{columns}}".split(",");
          String ddl = String.join(" STRING, ", columns) + " STRING, _corrupt_record STRING";
          Map<String, String> options = Map.of("sep", "{{c.separator}}", "escape", "\\"");
          Column quantity = col("{{c.quantityColumn}}");
          Column price = col("{{c.priceColumn}}");
          Column time = col("{{c.timeColumn}}");
          String spelling = "^[0-9]{1,3}([{{c.thousandsMark}}][0-9]{3})*[{{c.decimalMark}}][0-9]{2}$";
          Column digits = translate(price, "{{c.decimalMark}}{{c.thousandsMark}}", ".");
          Column anyNull = Arrays.stream(columns).map(c -> col(c).isNull()).reduce(Column::or).get();
          Column place = row_number().over(Window.partitionBy(columns[0], "reason").orderBy("line"));
          Dataset<Row> rows = spark.read().text(path).zipWithIndex("index")
              .where("index > 0 and trim(value) != ''")
              .withColumn("fields", from_csv(col("value"), lit(ddl), options))
              .selectExpr("index + 1 as line", "value as raw", "fields.*")
              .withColumn("{{c.quantityColumn}}", quantity.try_cast("int"))
              .withColumn("{{c.priceColumn}}", when(price.rlike(spelling), digits).try_cast("decimal(10,2)"))
              .withColumn("{{c.timeColumn}}", try_to_timestamp(time, lit("{{c.timePattern}}")))
              .withColumn("reason", {{reasons}})
              .withColumn("reason", coalesce(col("reason"), when(place.gt(1), "DUPLICATE")))
              .localCheckpoint();
          Row counts = rows.agg(count("*"), count("reason")).first();
          if ({{c.rowsPerReject}} * counts.getLong(1) > counts.getLong(0)) {
            throw new IllegalStateException("too many rejects");
          }
          rows.where("reason is not null").select("line", "raw", "reason")
              .write().mode("overwrite").parquet(quarantine);
          rows.where("reason is null").select("line", columns).write().mode("overwrite").parquet(clean);
        }
      }
      """;

  private ReferenceCapstone() {}

  static String solving(MarketContract contract) {
    String reasons =
        contract.reasons().stream()
            .filter(reason -> reason != RejectReason.DUPLICATE)
            .map(reason -> "when(" + condition(reason, contract) + ", \"" + reason + "\")")
            .collect(joining("."));
    return Mustache.compiler()
        .escapeHTML(false)
        .compile(JOB)
        .execute(
            Map.of(
                "c",
                contract,
                "columns",
                String.join(",", contract.columns()),
                "reasons",
                reasons));
  }

  private static String condition(RejectReason reason, MarketContract contract) {
    return switch (reason) {
      case BAD_ENCODING -> "not(is_valid_utf8(col(\"raw\")))";
      case WRONG_FIELD_COUNT -> "col(\"_corrupt_record\").isNotNull()";
      case BAD_VALUE -> "anyNull";
      case NON_POSITIVE_QUANTITY, SMALL_QUANTITY -> "quantity.lt(" + contract.quantityLimit() + ")";
      case LARGE_QUANTITY -> "quantity.gt(" + contract.quantityLimit() + ")";
      case FUTURE_TIMESTAMP -> "datediff(time, lit(day)).gt(" + contract.dayLimit() + ")";
      case STALE_TIMESTAMP -> "datediff(lit(day), time).gt(" + contract.dayLimit() + ")";
      case DUPLICATE -> throw new IllegalArgumentException("A duplicate needs the other rows.");
    };
  }
}
