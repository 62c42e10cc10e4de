package lab.harness.trace;

import java.io.Serializable;

/** How an action read a file. */
public sealed interface FileRead extends Serializable {
  /** With no schema given, Spark read the first line to find the columns. */
  record FirstLine() implements FileRead {}

  /** Spark read the whole file to guess the types, before any action. */
  record InferencePass() implements FileRead {}

  /** The file was read as lines of text, and the CSV reader parsed nothing. */
  record PlainText() implements FileRead {}

  /**
   * The fate of every line is known.
   *
   * @param id names this read in a request for more of its lines
   */
  record Replayed(long id, ParserSetup setup, FateSummary fates) implements FileRead {}

  /** The columns are known, but not what became of the lines. */
  record NotReplayed(ParserSetup setup, Obstacle obstacle) implements FileRead {}

  /** Why the fate of the lines cannot be known. */
  enum Obstacle {
    /** The action failed, and not on a line of this file. */
    ACTION_FAILED,
    FILE_CHANGED,
    TOO_MANY_FILES,
    /** Spark's own count of rows is not that of the replay. */
    COUNTS_DIFFER,
    /** The replay could not read the file, or could not match its records to its lines. */
    UNREADABLE
  }
}
