package lab.quarantine.run;

import java.io.Serializable;
import lab.quarantine.read.FileLayout;
import lab.quarantine.read.LinePosition;

/** A file, or a piece of one: from the start of a record to the offset of another. */
record Split(FileLayout layout, LinePosition start, long end) implements Serializable {
  static final long END_OF_FILE = Long.MAX_VALUE;

  String fileName() {
    return layout.source().name();
  }

  /** Its size on disk, near enough to measure progress by. */
  long bytes() {
    return Math.max(0, Math.min(end, layout.source().length()) - start.offset());
  }
}
