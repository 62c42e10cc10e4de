package lab.quarantine;

/** How a run that read all of its input ended. */
public sealed interface Outcome {

  /** The run's counts. */
  Metrics metrics();

  /** The folder that holds what this run wrote. */
  String folder();

  /** A summary for a person, in plain lines of at most 80 columns. The first is the verdict. */
  String summary();

  /** The folder holds both tables. */
  record Published(Metrics metrics, String folder, String summary) implements Outcome {}

  /** The gate stopped the run. The folder holds the evidence, and no clean table. */
  record Rejected(Metrics metrics, String folder, String summary) implements Outcome {}
}
