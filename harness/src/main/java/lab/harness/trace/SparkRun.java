package lab.harness.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.apache.spark.storage.RDDInfo;
import org.jspecify.annotations.Nullable;

/** What Spark's events say of one SQL execution, or of one job that belongs to none. */
final class SparkRun {
  final String callSite;
  final Map<String, String> settings;

  /** The metrics that the driver set. A scan sets its own when it first lists its files. */
  final Set<Long> driverMetrics = new HashSet<>();

  final List<RDDInfo> rdds = new ArrayList<>();
  @Nullable QueryExecution query;
  @Nullable Throwable failure;

  /** True for {@code rdd()}, which only plans. The jobs that read the rows come later. */
  boolean isOnlyPlanned;

  private final Map<Long, Map<Integer, Long>> taskMetrics = new HashMap<>();

  SparkRun(String callSite, Map<String, String> settings) {
    this.callSite = callSite;
    this.settings = settings;
  }

  /** A sort reads a partition twice, first for a sample, and its rows must count once. */
  void addTaskMetric(long metric, int partition, long value) {
    taskMetrics.computeIfAbsent(metric, id -> new HashMap<>()).merge(partition, value, Math::max);
  }

  /** What each partition added to {@code metric} in this run, if it added anything. */
  Map<Integer, Long> byPartition(SQLMetric metric) {
    return taskMetrics.getOrDefault(metric.id(), Map.of());
  }
}
