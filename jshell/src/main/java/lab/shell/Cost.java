package lab.shell;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import scala.jdk.javaapi.CollectionConverters;

/** Counts the jobs that this thread starts until it is closed, and the bytes that they read. */
final class Cost extends SparkListener implements AutoCloseable {
  private final SparkContext context;
  private final String mark = UUID.randomUUID().toString();
  private final Set<Object> stages = new HashSet<>();
  private int jobs;
  private long bytes;

  Cost(SparkContext context) {
    this.context = context;
    context.setLocalProperty(mark, "");
    context.addSparkListener(this);
  }

  @Override
  public synchronized void onJobStart(SparkListenerJobStart job) {
    if (job.properties().containsKey(mark)) {
      jobs++;
      stages.addAll(CollectionConverters.asJava(job.stageIds()));
    }
  }

  @Override
  public synchronized void onTaskEnd(SparkListenerTaskEnd task) {
    if (stages.contains(task.stageId()) && task.taskMetrics() != null) {
      bytes += task.taskMetrics().inputMetrics().bytesRead();
    }
  }

  /** Such as "2 jobs, 1,024 bytes read". */
  String soFar() throws TimeoutException {
    context.listenerBus().waitUntilEmpty();
    synchronized (this) {
      return jobs + " jobs, " + Visible.count(bytes) + " bytes read";
    }
  }

  @Override
  public void close() {
    context.removeSparkListener(this);
    context.setLocalProperty(mark, null);
  }
}
