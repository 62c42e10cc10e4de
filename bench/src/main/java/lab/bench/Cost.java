package lab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Wall time, and the most memory that the process and its children held at once. */
record Cost(double seconds, long megabytes) {
  static Cost medianOf(int runs, Callable<Cost> run) throws Exception {
    List<Cost> costs = new ArrayList<>();
    for (int i = 0; i < runs; i++) {
      costs.add(run.call());
    }
    return median(costs);
  }

  /** The median time, with the highest peak. */
  static Cost median(List<Cost> costs) {
    double[] seconds = costs.stream().mapToDouble(Cost::seconds).sorted().toArray();
    return new Cost(
        (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2,
        costs.stream().mapToLong(Cost::megabytes).max().orElseThrow());
  }
}
