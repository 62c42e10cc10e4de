package lab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a student waits for on the watch screen. Every exercise is solved: a pass runs the most. */
record SaveWaits(Workspace space, Timing stock) {
  private static final String SOLVED = "Solved.";
  private static final int MILLIS_TO_READ_THE_TASK = 15_000;
  private static final int MILLIS_BETWEEN_SAVES = 300;
  private static final int SAVES_TO_COMPARE = 20;
  private static final Pattern TASK = Pattern.compile("// TASK (\\d+)[:-]");

  /** From one save to the verdict of the task that it edited, and to that of the whole exercise. */
  private record Save(Timing task, Timing whole) {}

  void firstSaves() throws Exception {
    show(
        "The first three saves after a start, exercise 06",
        Timing.medianOf(
            space.runs(),
            () -> {
              try (TimedProcess watch = watch("06", 0)) {
                return wholes(saves(watch, "06", 3));
              }
            }));
  }

  void everyTask() throws Exception {
    List<Timing> tasks = new ArrayList<>();
    Map<String, Timing> exercises = new TreeMap<>();
    try (TimedProcess watch = watch("01", MILLIS_TO_READ_THE_TASK)) {
      for (String number : space.exercises().keySet()) {
        watch.restart();
        watch.type("l" + number);
        watch.until(SOLVED);
        List<Save> all = new ArrayList<>();
        for (String task : tasks(number)) {
          List<Save> ofTask = new ArrayList<>();
          for (int i = 0; i < space.runs(); i++) {
            ofTask.add(save(watch, number, task));
          }
          tasks.add(Timing.median(ofTask.stream().map(Save::task).toList()));
          all.addAll(ofTask);
        }
        exercises.put(number, wholes(all));
      }
    }
    var slowest =
        Collections.max(
            exercises.entrySet(), Comparator.comparing(entry -> entry.getValue().seconds()));
    show("Save to the edited task's verdict, median of all tasks", Timing.median(tasks));
    show(
        "Save to the whole verdict, the median exercise",
        Timing.median(List.copyOf(exercises.values())));
    show(
        "Save to the whole verdict, the slowest exercise (" + slowest.getKey() + ")",
        slowest.getValue());
  }

  /** With the page open. */
  void manySaves() throws Exception {
    try (TimedProcess watch = watch("06", MILLIS_TO_READ_THE_TASK)) {
      PageClient page = new PageClient(watch);
      page.follow();
      List<Save> saves = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        saves.addAll(saves(watch, "06", 1));
        page.call("trace", "{\"task\":2}");
      }
      for (int first : new int[] {0, 90, 180}) {
        show(
            "Saves " + (first + 1) + " to " + (first + SAVES_TO_COMPARE) + " of 200",
            wholes(saves.subList(first, first + SAVES_TO_COMPARE)));
      }
    }
  }

  /** The whole verdict of exercise 06 on other data. */
  Timing on(Path data) throws Exception {
    try (TimedProcess watch = watch("06 --data '" + data + "'", MILLIS_TO_READ_THE_TASK)) {
      return wholes(saves(watch, "06", 2 * space.runs()));
    }
  }

  private TimedProcess watch(String arguments, int pauseMillis)
      throws IOException, InterruptedException {
    TimedProcess watch = TimedProcess.inTerminal(space.lab(), "./lab watch " + arguments);
    watch.until(SOLVED);
    Thread.sleep(pauseMillis);
    return watch;
  }

  private List<Save> saves(TimedProcess watch, String number, int count)
      throws IOException, InterruptedException {
    List<Save> saves = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      saves.add(save(watch, number, tasks(number).get(0)));
    }
    return saves;
  }

  /** It adds a line inside the task. The lab compiles and tests again whatever the change is. */
  private Save save(TimedProcess watch, String number, String task)
      throws IOException, InterruptedException {
    Thread.sleep(MILLIS_BETWEEN_SAVES);
    Path file = space.exercise(number);
    String marker = "// TASK " + task;
    String edited = Files.readString(file).replace(marker, "// saved\n" + marker);
    watch.restart();
    Files.writeString(file, edited);
    return new Save(watch.until("pass  task " + task + ":"), watch.until(SOLVED));
  }

  private List<String> tasks(String number) throws IOException, InterruptedException {
    return TASK.matcher(Files.readString(space.exercise(number)))
        .results()
        .map(task -> task.group(1))
        .distinct()
        .toList();
  }

  private static Timing wholes(List<Save> saves) {
    return Timing.median(saves.stream().map(Save::whole).toList());
  }

  private void show(String wait, Timing timing) {
    Workspace.report(wait, timing, Workspace.ratio(timing, stock, "stock"));
  }
}
