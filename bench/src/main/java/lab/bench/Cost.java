package lab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Wall time, and the most memory that the process and its children held at once. */
record Cost(double seconds, long megabytes) {
  static Cost medianOf(int runs, Callable<Cost> run) throws Exception {
    return mediansOf(runs, List.of(run)).get(0);
  }

  /** The waits take turns, so that a slow minute of the machine's falls on all of them. */
  static List<Cost> mediansOf(int runs, List<Callable<Cost>> waits) throws Exception {
    List<List<Cost>> costs = waits.stream().<List<Cost>>map(wait -> new ArrayList<>()).toList();
    for (int i = 0; i < runs * waits.size(); i++) {
      costs.get(i % waits.size()).add(waits.get(i % waits.size()).call());
    }
    return costs.stream().map(Cost::median).toList();
  }

  /** The median time, with the highest peak. */
  static Cost median(List<Cost> costs) {
    double[] seconds = costs.stream().mapToDouble(Cost::seconds).sorted().toArray();
    return new Cost(
        (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2,
        costs.stream().mapToLong(Cost::megabytes).max().orElseThrow());
  }
}
