package lab.harness.data;

import java.util.List;

/** A file of corrections, and the published table before and after them. */
public record CorrectionKey(List<Entry> rows, List<List<String>> before, List<List<String>> after)
    implements Listing {}
