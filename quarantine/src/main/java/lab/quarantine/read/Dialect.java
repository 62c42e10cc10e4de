package lab.quarantine.read;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import lab.quarantine.read.Fields.Quoting;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a file sets its fields apart.
 *
 * @param trim whether spaces around an unquoted field are padding
 */
public record Dialect(char separator, boolean trim) implements Serializable {

  public Fields split(String text) {
    return text.indexOf('"') < 0 ? splitUnquoted(text) : splitQuoted(text);
  }

  private Fields splitUnquoted(String text) {
    List<@Nullable String> values = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
      values.add(unquoted(text.substring(start, end)));
      start = end + 1;
    }
    values.add(unquoted(text.substring(start)));
    return new Fields(values, Quoting.VALID);
  }

  private Fields splitQuoted(String text) {
    var collector = new Collector(this);
    try {
      // FastCSV would throw the same exception for an open quote as for a broken one. One more
      // separator tells them apart: it yields an empty last field, unless a quote swallows it.
      CsvReader.builder()
          .fieldSeparator(separator)
          .trimWhitespacesAroundQuotes(true)
          .allowUnclosedQuote(true)
          .ofSingleCsvRecord(collector, text + separator);
    } catch (CsvParseException e) {
      return new Fields(collector.values, Quoting.BROKEN);
    }
    String last = collector.values.remove(collector.values.size() - 1);
    return new Fields(collector.values, last == null ? Quoting.VALID : Quoting.OPEN);
  }

  private @Nullable String unquoted(String field) {
    String value = trim ? field.strip() : field;
    return value.isEmpty() ? null : value;
  }

  /** Keeps the fields as FastCSV finds them, so that those before a fault are known. */
  private static final class Collector extends AbstractBaseCsvCallbackHandler<Collector> {
    private final Dialect dialect;
    private final List<@Nullable String> values = new ArrayList<>();

    Collector(Dialect dialect) {
      this.dialect = dialect;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
      String field = new String(buffer, offset, length);
      // The quote in 12" pizza is text. At a field's end, it may close a value that lost its start.
      if (!quoted
          && field.stripTrailing().endsWith("\"")
          && StringUtils.countMatches(field, '"') % 2 == 1) {
        throw new CsvParseException("A quote closes that never opened");
      }
      values.add(quoted ? field : dialect.unquoted(field));
    }

    @Override
    protected Collector buildRecord() {
      return this;
    }
  }
}
