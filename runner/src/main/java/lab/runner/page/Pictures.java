package lab.runner.page;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.harness.trace.FateSummary;
import lab.harness.trace.FileRead;
import lab.harness.trace.LineFate;
import lab.harness.trace.LineRange;
import lab.harness.trace.ParserSetup;
import lab.harness.trace.Trace;
import lab.harness.trace.TraceWording;
import lab.harness.trace.TracedAction;
import lab.harness.trace.TracedLine;
import lab.harness.trace.TracedLines;
import lab.runner.live.WatchLink;
import lab.runner.live.WatchState;
import lab.runner.live.WorkerQueue;
import org.jspecify.annotations.Nullable;

/** A trace with its words, as the page draws it, and more of a file's lines on request. */
record Pictures(WorkerQueue queue, WatchLink link) {
  /** {@code remark} is empty, or says why there are no more actions than these. */
  record TraceView(List<ActionView> actions, String remark) {}

  /** {@code setup} is null if nothing was parsed, and {@code fates} also if they are not known. */
  record ActionView(
      String caller,
      String action,
      String file,
      String headline,
      List<String> notes,
      @Nullable ParserSetup setup,
      @Nullable FatesView fates) {}

  /**
   * {@code firstLines} has the first line with each fate other than a plain pass. The {@code start}
   * is all of a small file, which can then be drawn even if it has been deleted.
   */
  record FatesView(
      long read,
      long lines,
      long rowsIn,
      long rowsOut,
      Map<LineFate, Long> counts,
      Map<LineFate, Long> firstLines,
      List<LineView> start,
      List<Map<LineFate, Long>> strip,
      long linesInPart) {}

  record LinesWanted(long read, long from, int count, boolean isOnlyBroken) {}

  /** The {@code fields} have their invisible characters spelled out. */
  record LineView(
      long number,
      long lastNumber,
      List<String> fields,
      int fieldCount,
      List<Integer> badColumns,
      LineFate fate,
      String fateName,
      String reason) {}

  static TraceView of(Trace trace) {
    String cut = trace.isCut() ? TraceWording.CUT : "";
    return new TraceView(
        trace.actions().stream().map(Pictures::action).toList(),
        trace.actions().isEmpty() ? TraceWording.NO_ACTION : cut);
  }

  TraceView ofTask(int task) {
    return link.state()
        .map(WatchState::traces)
        .flatMap(traces -> traces.of(task).join())
        .map(Pictures::of)
        .orElse(new TraceView(List.of(), TraceWording.LOST));
  }

  List<LineView> lines(LinesWanted wanted) throws IOException {
    LineRange range = new LineRange(wanted.from(), wanted.count(), wanted.isOnlyBroken());
    TracedLines found =
        queue
            .ask((worker, giveWay) -> worker.lines(wanted.read(), range, giveWay))
            .orElseThrow(
                () ->
                    new LabError(
                        "The file has changed or is gone, or this picture is old. Run the action again."));
    return found.lines().stream().map(line -> line(found.setup(), line)).toList();
  }

  private static ActionView action(TracedAction action) {
    ParserSetup setup = null;
    FatesView fates = null;
    if (action.read() instanceof FileRead.Replayed replayed) {
      setup = replayed.setup();
      fates = fates(replayed);
    } else if (action.read() instanceof FileRead.NotReplayed unknown) {
      setup = unknown.setup();
    }
    return new ActionView(
        TraceWording.caller(action.site()),
        TraceWording.action(action.site()),
        action.file(),
        TraceWording.headline(action.read()),
        TraceWording.notes(action.read()),
        setup,
        fates);
  }

  private static FatesView fates(FileRead.Replayed read) {
    FateSummary fates = read.fates();
    Map<LineFate, Long> firstLines = new EnumMap<>(LineFate.class);
    fates
        .groups()
        .forEach(group -> firstLines.putIfAbsent(group.first().fate(), group.first().number()));
    return new FatesView(
        read.id(),
        fates.lines(),
        fates.rowsIn(),
        fates.rowsOut(),
        fates.counts(),
        firstLines,
        fates.firstLines().stream().map(line -> line(read.setup(), line)).toList(),
        fates.strip(),
        fates.linesInPart());
  }

  private static LineView line(ParserSetup setup, TracedLine line) {
    return new LineView(
        line.number(),
        line.lastNumber(),
        line.fields().stream().map(Printable::text).toList(),
        line.fieldCount(),
        line.badColumns(),
        line.fate(),
        TraceWording.fate(line.fate()),
        TraceWording.reason(setup, line));
  }
}
