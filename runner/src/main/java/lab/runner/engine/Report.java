package lab.runner.engine;

import java.io.Serializable;
import lab.harness.verdict.ExerciseResult;

/** What an attempt came to, and what it printed on the way. */
public record Report(ExerciseResult result, String output) implements Serializable {}
