package lab.harness.trace;

import java.io.Serializable;

/** Spark's answer in an {@link Experiment}, and how it came about. */
public record ExperimentResult(SparkAnswer answer, Trace trace) implements Serializable {}
