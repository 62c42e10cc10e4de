package lab.harness.trace;

import java.io.Serializable;
import java.util.List;

/**
 * What Spark did with the files that some code read.
 *
 * @param actions one for each action and file, in the order in which they ran, without repeats
 * @param isCut whether there were more actions than a trace holds
 */
public record Trace(List<TracedAction> actions, boolean isCut) implements Serializable {}
