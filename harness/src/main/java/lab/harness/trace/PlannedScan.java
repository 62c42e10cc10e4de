package lab.harness.trace;

import static scala.jdk.javaapi.CollectionConverters.asJava;

import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.execution.BaseLimitExec;
import org.apache.spark.sql.execution.CollectLimitExec;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.SortExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;
import org.apache.spark.sql.execution.aggregate.BaseAggregateExec;
import org.apache.spark.sql.execution.columnar.InMemoryTableScanExec;
import org.apache.spark.sql.execution.command.DataWritingCommandExec;
import org.apache.spark.sql.execution.datasources.v2.V2TableWriteExec;
import org.apache.spark.sql.execution.exchange.Exchange;

/**
 * A scan of files in a physical plan, and what stands above it.
 *
 * @param limit the number of rows after which the plan may stop asking the scan for more
 */
record PlannedScan(FileSourceScanExec node, boolean isWritten, boolean isCached, long limit) {
  private static final long NO_LIMIT = Long.MAX_VALUE;

  static List<PlannedScan> in(SparkPlan plan) {
    return below(plan, false, false, NO_LIMIT).toList();
  }

  private static Stream<PlannedScan> below(
      SparkPlan node, boolean isWritten, boolean isCached, long limit) {
    if (node instanceof FileSourceScanExec scan) {
      return Stream.of(new PlannedScan(scan, isWritten, isCached, limit));
    } else if (node instanceof InMemoryTableScanExec cache) {
      return below(cache.relation().cachedPlan(), isWritten, true, NO_LIMIT);
    } else if (node instanceof AdaptiveSparkPlanExec adaptive) {
      return below(adaptive.executedPlan(), isWritten, isCached, limit);
    } else if (node instanceof QueryStageExec stage) {
      return below(stage.plan(), isWritten, isCached, limit);
    }
    boolean writes =
        isWritten || node instanceof DataWritingCommandExec || node instanceof V2TableWriteExec;
    return Stream.concat(
        asJava(node.children()).stream()
            .flatMap(child -> below(child, writes, isCached, limitBelow(node, limit))),
        asJava(node.subqueries()).stream()
            .flatMap(subquery -> below(subquery, writes, isCached, NO_LIMIT)));
  }

  private static long limitBelow(SparkPlan node, long limit) {
    if (node instanceof CollectLimitExec first && first.limit() >= 0) {
      return first.limit();
    } else if (node instanceof BaseLimitExec first && first.limit() >= 0) {
      return Math.min(limit, first.limit());
    }
    boolean needsAllRows =
        node instanceof Exchange || node instanceof SortExec || node instanceof BaseAggregateExec;
    return needsAllRows ? NO_LIMIT : limit;
  }
}
