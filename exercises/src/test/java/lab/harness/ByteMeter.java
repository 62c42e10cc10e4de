package lab.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.SparkSession;

/** Measures the bytes that Spark's tasks read from files. */
public final class ByteMeter implements AutoCloseable {
  private final SparkContext spark;
  private final LongAdder bytes = new LongAdder();
  private final List<Long> readings = new ArrayList<>();
  private final SparkListener listener =
      new SparkListener() {
        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
          if (task.taskMetrics() != null) {
            bytes.add(task.taskMetrics().inputMetrics().bytesRead());
          }
        }
      };

  public ByteMeter(SparkSession session) {
    spark = session.sparkContext();
    spark.addSparkListener(listener);
  }

  public long bytesReadBy(Runnable work) {
    long before = total();
    work.run();
    long read = total() - before;
    readings.add(read);
    return read;
  }

  /** Every result that {@link #bytesReadBy} has given. */
  public List<Long> readings() {
    return List.copyOf(readings);
  }

  @Override
  public void close() {
    spark.removeSparkListener(listener);
  }

  /** Listeners hear of a task some time after it ends. */
  private long total() {
    try {
      spark.listenerBus().waitUntilEmpty();
    } catch (TimeoutException e) {
      throw new IllegalStateException(e);
    }
    return bytes.sum();
  }
}
