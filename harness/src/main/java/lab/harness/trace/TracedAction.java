package lab.harness.trace;

import java.io.Serializable;

/** What one action did with one file, whose name is as short as the user would type it. */
public record TracedAction(ActionSite site, String file, FileRead read) implements Serializable {}
