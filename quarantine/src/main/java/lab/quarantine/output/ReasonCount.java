package lab.quarantine.output;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The records that share a reason's code: how many, and the first few. */
public final class ReasonCount implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MAX_SAMPLES = 5;

  private final String code;
  private final ArrayList<RejectSample> samples = new ArrayList<>();
  private long records;

  public ReasonCount(String code) {
    this.code = code;
  }

  public void count(Supplier<RejectSample> sample) {
    records++;
    if (samples.size() < MAX_SAMPLES) {
      samples.add(sample.get());
    }
  }

  public void add(ReasonCount later) {
    records += later.records;
    later.samples.stream().limit(MAX_SAMPLES - samples.size()).forEach(samples::add);
  }

  public String code() {
    return code;
  }

  public long records() {
    return records;
  }

  List<RejectSample> samples() {
    return samples;
  }
}
