package lab.quarantine;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The records that share a reason's code: how many, and the first few. */
final class Finding implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SAMPLES = 5;

  private final String code;
  private final ArrayList<Sample> samples = new ArrayList<>();
  private long records;

  Finding(String code) {
    this.code = code;
  }

  void count(Supplier<Sample> sample) {
    records++;
    if (samples.size() < SAMPLES) {
      samples.add(sample.get());
    }
  }

  void add(Finding later) {
    records += later.records;
    later.samples.stream().limit(SAMPLES - samples.size()).forEach(samples::add);
  }

  String code() {
    return code;
  }

  long records() {
    return records;
  }

  List<Sample> samples() {
    return samples;
  }
}
