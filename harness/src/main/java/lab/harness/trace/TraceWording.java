package lab.harness.trace;

import static lab.harness.text.Printable.count;

import java.util.ArrayList;
import java.util.List;
import lab.harness.text.Printable;
import lab.harness.trace.ParserSetup.SchemaColumn;

/** The words for each part of a trace. The terminal and the page both use them. */
public final class TraceWording {
  /** What stands in place of a trace that has no action. */
  public static final String NO_ACTION =
      "No CSV file was read. Either no action ran, or its rows were not from a file.";

  /** What stands in place of a trace that could not be recorded. */
  public static final String LOST = "There is no trace, because Spark was stopped or replaced.";

  public static final String CUT = "Later actions are left out.";

  private TraceWording() {}

  /** Such as {@code count()}. */
  public static String action(ActionSite site) {
    return site.isWrite() ? "write" : site.method() + "()";
  }

  /** Such as {@code Ex06CountPitfall.java:31}. It is empty outside an exercise. */
  public static String caller(ActionSite site) {
    return site.caller() == ActionSite.Caller.TEST ? "the test" : site.place();
  }

  /** What the action did with the file, in one line. */
  public static String headline(FileRead read) {
    if (read instanceof FileRead.Replayed replayed) {
      return columns(replayed.setup()) + "  " + rows(replayed.fates());
    } else if (read instanceof FileRead.NotReplayed unknown) {
      return columns(unknown.setup());
    } else if (read instanceof FileRead.FirstLine) {
      return "read the first line, to find the columns";
    }
    return read instanceof FileRead.InferencePass
        ? "read the whole file, to infer the types"
        : "read the lines as text, and parsed no column";
  }

  /** Whole sentences on what the headline and the lines do not show. */
  public static List<String> notes(FileRead read) {
    if (read instanceof FileRead.NotReplayed unknown) {
      return List.of("What became of each line is not known: " + because(unknown.obstacle()));
    }
    List<String> notes = new ArrayList<>();
    if (read instanceof FileRead.Replayed replayed) {
      if (replayed.setup().cache() == ParserSetup.CacheUse.READ) {
        notes.add("The rows came from the cache. The file was parsed when the cache was filled.");
      } else if (replayed.setup().cache() == ParserSetup.CacheUse.FILLED) {
        notes.add("This action filled a cache, so it parsed every column of that cache.");
      }
      if (replayed.setup().checksFieldCount()
          && replayed.setup().parsedColumns() < replayed.setup().columns().size()) {
        notes.add("The parser did not prune columns, so it counted the fields of every line.");
      }
      if (!replayed.setup().pushedFilters().isEmpty()) {
        notes.add(
            "Filters pushed down into the parser: "
                + Printable.text(String.join(", ", replayed.setup().pushedFilters())));
      }
      FateSummary fates = replayed.fates();
      if (!replayed.setup().pushedFilters().isEmpty() && fates.count(LineFate.CORRUPT) > 0) {
        notes.add("After the parser, the filters run again and may remove corrupt rows too.");
      }
      if (fates.count(LineFate.NOT_READ) > 0) {
        notes.add(
            (fates.stop().isPresent()
                    ? "Spark never read the"
                    : "Spark had enough rows, and did not read the")
                + last(fates.count(LineFate.NOT_READ)));
      }
      if (fates.count(LineFate.UNKNOWN) > 0) {
        notes.add("It is not known whether Spark read the" + last(fates.count(LineFate.UNKNOWN)));
      }
    }
    return notes;
  }

  /** The fate in a word or two. */
  public static String fate(LineFate fate) {
    return switch (fate) {
      case HEADER -> "header";
      case SKIPPED -> "skipped";
      case KEPT, UNNOTICED -> "kept";
      case CORRUPT -> "corrupt";
      case DROPPED -> "dropped";
      case FILTERED -> "filtered";
      case STOPPED -> "stopped";
      case NOT_READ -> "not read";
      case UNKNOWN -> "not known";
    };
  }

  /** Why the line had its fate. It is empty if there is nothing to explain. */
  public static String reason(ParserSetup setup, TracedLine line) {
    return switch (line.fate()) {
      case HEADER, KEPT, NOT_READ, UNKNOWN -> "";
      case SKIPPED ->
          line.field(0).isBlank() && line.fieldCount() < 2 ? "a blank line" : "a comment";
      case FILTERED -> "it fails a pushed-down filter";
      case UNNOTICED -> whyUnnoticed(setup, line);
      case CORRUPT, DROPPED, STOPPED -> whyBad(setup, line);
    };
  }

  private static String columns(ParserSetup setup) {
    return "%sparsed %s of %s columns"
        .formatted(
            setup.cache() == ParserSetup.CacheUse.READ ? "the cache " : "",
            setup.parsedColumns(),
            setup.columns().size());
  }

  private static String rows(FateSummary fates) {
    long unread = fates.count(LineFate.NOT_READ) + fates.count(LineFate.UNKNOWN);
    return fates
        .stop()
        .map(line -> "stopped on line " + count(line.number()))
        .orElse(
            (unread > 0 ? count(fates.rowsIn() - unread) + " of " : "")
                + count(fates.rowsIn())
                + (fates.rowsIn() == 1 ? " row -> " : " rows -> ")
                + count(fates.rowsOut()));
  }

  private static String last(long rows) {
    return rows == 1 ? " last row." : " last " + count(rows) + " rows.";
  }

  private static String whyUnnoticed(ParserSetup setup, TracedLine line) {
    if (!line.badColumns().isEmpty()) {
      return Printable.text(setup.columns().get(line.badColumns().get(0)).name())
          + " was not parsed";
    }
    return fields(line)
        + (setup.parsedColumns() == 0
            ? ", but no column was parsed"
            : ", but they were not counted");
  }

  /** A wrong number of fields comes first, as it does in Spark's own error. */
  private static String whyBad(ParserSetup setup, TracedLine line) {
    if (setup.checksFieldCount() && line.fieldCount() != setup.columns().size()) {
      return fields(line) + ", expected " + setup.columns().size();
    }
    for (int index : line.badColumns()) {
      SchemaColumn column = setup.columns().get(index);
      if (column.isParsed()) {
        String article = column.type().matches("[AEIOU].*") ? "an " : "a ";
        return Printable.value(line.field(index)) + " is not " + article + column.type();
      }
    }
    return line.isHeader() ? "the header does not match the schema" : "the parser refused it";
  }

  private static String fields(TracedLine line) {
    return line.fieldCount() + (line.fieldCount() == 1 ? " field" : " fields");
  }

  private static String because(FileRead.Obstacle obstacle) {
    return switch (obstacle) {
      case ACTION_FAILED -> "the action failed, and not on a line of this file.";
      case FILE_CHANGED -> "the file has changed or is gone.";
      case TOO_MANY_FILES -> "there are too many files. Read one of them.";
      case COUNTS_DIFFER -> "Spark's own count of rows does not fit one pass over the file.";
      case UNREADABLE -> "the trace could not follow Spark through this file.";
    };
  }
}
