import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three tasks on the partner's file, which the properties {@code csv} and {@code rows} give. */
class StockTest {
  private static final String FILE = System.getProperty("csv");
  private static final int ROWS = Integer.getInteger("rows", 6_000);
  private static final int BROKEN = ROWS / 6_000 * 440;
  private static final String COLUMNS =
      "order_id STRING, customer_id STRING, product_id STRING, qty INT, order_ts TIMESTAMP,"
          + " status STRING, channel STRING";

  private final SparkSession spark = SparkSession.builder().master("local[*]").getOrCreate();
  private final DataFrameReader reader = spark.read().option("header", true).schema(COLUMNS);

  @Test
  void counts() {
    assertEquals(ROWS, reader.option("mode", "DROPMALFORMED").csv(FILE).count());
  }

  @Test
  void flags() {
    Dataset<Row> flagged = reader.schema(COLUMNS + ", _corrupt_record STRING").csv(FILE).cache();
    assertEquals(BROKEN, flagged.where("_corrupt_record IS NOT NULL").count());
    flagged.unpersist();
  }

  @Test
  void writes(@TempDir Path folder) {
    String table = folder.resolve("table").toString();
    reader.option("mode", "DROPMALFORMED").csv(FILE).write().parquet(table);
    assertEquals(ROWS - BROKEN, spark.read().parquet(table).count());
  }
}
