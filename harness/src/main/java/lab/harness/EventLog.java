package lab.harness;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.EventLoggingListener;
import org.apache.spark.sql.SparkSession;
import scala.Option;

/** Spark's own event log, for a part of a session's life. The setting would log all of it. */
public final class EventLog {
  private EventLog() {}

  /** Logs {@code work} to {@code file}, whose name may have no dot, space or capital. */
  public static void record(SparkSession session, Path file, Runnable work)
      throws TimeoutException {
    SparkContext spark = session.sparkContext();
    SparkConf onePlainFile =
        spark
            .getConf()
            .set("spark.eventLog.compress", "false")
            .set("spark.eventLog.rolling.enabled", "false");
    EventLoggingListener log =
        new EventLoggingListener(
            file.getFileName().toString(),
            Option.empty(),
            file.resolveSibling("").toFile().toURI(),
            onePlainFile,
            spark.hadoopConfiguration());
    spark.listenerBus().waitUntilEmpty();
    log.start();
    spark.addSparkListener(log);
    try {
      work.run();
      spark.listenerBus().waitUntilEmpty();
    } finally {
      spark.removeSparkListener(log);
      log.stop();
    }
  }
}
