package lab.harness.trace;

import java.io.Serializable;
import java.util.List;

/** Some lines of a file, and the setup of the parser that gave them their fates. */
public record TracedLines(ParserSetup setup, List<TracedLine> lines) implements Serializable {}
