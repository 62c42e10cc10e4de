package lab.harness.data;

/** The size of a file. {@code lines} includes the header and any blank lines. */
public record LineTotals(long lines, long rows) {}
