package lab.quarantine.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import lab.quarantine.read.Fields.Quoting;
import lab.quarantine.read.Line.Damage;
import org.jspecify.annotations.Nullable;

/**
 * Groups lines into records.
 *
 * <p>Two stray quotes can form valid CSV and swallow every row between them. So a record spans
 * lines only if its quote closes legally within the size limit, its width is right, and none of its
 * later lines {@linkplain FileLayout#standsAlone stands alone}. Otherwise its first line is a
 * record with an open quote, and reading resumes on the next.
 */
public final class RecordReader {
  private final LineReader lines;
  private final FileLayout layout;
  private final Deque<Line> putBack = new ArrayDeque<>();

  public RecordReader(LineReader lines, FileLayout layout) {
    this.lines = lines;
    this.layout = layout;
  }

  /** The next record, or null at the end. */
  public @Nullable CsvRecord read() throws IOException {
    Line line = nextLine();
    if (line == null) {
      return null;
    }
    Fields fields = layout.dialect().split(line.text());
    if (fields.quoting() == Quoting.OPEN && line.damage() != Damage.TOO_LONG) {
      List<Line> span = new ArrayList<>(List.of(line));
      if (extendToClosingQuote(span, fields.size())) {
        CsvRecord joined = join(span);
        if (layout.fits(joined.fields())) {
          return joined;
        }
      }
      for (int i = span.size() - 1; i > 0; i--) {
        putBack.push(span.get(i));
      }
    }
    return new CsvRecord(line.start().line(), line.text(), fields, line.damage());
  }

  private boolean extendToClosingQuote(List<Line> span, int fieldsSoFar) throws IOException {
    int bytes = span.get(0).bytes();
    int width = fieldsSoFar;
    for (Line line = nextLine(); line != null; line = nextLine()) {
      span.add(line);
      bytes += line.bytes();
      Fields rest = layout.dialect().split('"' + line.text());
      width += rest.size();
      if (bytes > LineReader.MAX_RECORD_BYTES
          || width > layout.width()
          || layout.standsAlone(line)) {
        return false;
      }
      if (rest.quoting() != Quoting.OPEN) {
        return rest.quoting() == Quoting.VALID;
      }
    }
    return false;
  }

  private CsvRecord join(List<Line> span) {
    var text = new StringBuilder();
    String ending = "";
    Damage damage = Damage.NONE;
    for (Line line : span) {
      text.append(ending).append(line.text());
      ending = line.ending();
      damage = line.damage() == Damage.NONE ? damage : line.damage();
    }
    String raw = text.toString();
    return new CsvRecord(span.get(0).start().line(), raw, layout.dialect().split(raw), damage);
  }

  private @Nullable Line nextLine() throws IOException {
    return putBack.isEmpty() ? lines.read() : putBack.pop();
  }
}
