package lab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Wall time, and the most memory that the process and its children held at once. */
record Timing(double seconds, long megabytes) {
  static Timing medianOf(int runs, Callable<Timing> run) throws Exception {
    return mediansOf(runs, List.of(run)).get(0);
  }

  /** The waits take turns, so that a slow minute of the machine's falls on all of them. */
  static List<Timing> mediansOf(int runs, List<Callable<Timing>> waits) throws Exception {
    List<List<Timing>> costs = waits.stream().<List<Timing>>map(wait -> new ArrayList<>()).toList();
    for (int i = 0; i < runs * waits.size(); i++) {
      costs.get(i % waits.size()).add(waits.get(i % waits.size()).call());
    }
    return costs.stream().map(Timing::median).toList();
  }

  /** The median time, with the highest peak. */
  static Timing median(List<Timing> costs) {
    double[] seconds = costs.stream().mapToDouble(Timing::seconds).sorted().toArray();
    return new Timing(
        (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2,
        costs.stream().mapToLong(Timing::megabytes).max().orElseThrow());
  }
}
