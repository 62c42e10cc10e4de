package lab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench/run}. It prints a Markdown table, a row at a time. */
@Command(name = "bench/run", description = "Time the last commit.")
public final class Bench implements Callable<Integer> {
  private enum Part {
    COMMANDS,
    FIRST_VERDICT,
    FIRST_SAVES,
    SAVES,
    MANY_SAVES,
    PAGE,
    LARGE_LAB,
    SHELL,
    GENERATE,
    GRADE,
    GRADE_CLASS,
    QUARANTINE,
    QUARANTINE_SHAPES,
    FIRST_START
  }

  @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  private List<Part> parts = List.of(Part.values());

  @Option(names = "--runs", paramLabel = "N", description = "Runs for each median. Default: 3.")
  private int runs = 3;

  @Option(names = "--students", paramLabel = "N", description = "The class's size. Default: 30.")
  private int students = 30;

  @Option(
      names = "--stock",
      paramLabel = "DIR",
      description = "Another yardstick than bench/stock.")
  private Path stockProject = StockLab.OWN;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private Bench() {}

  /** Must be started at the top of the lab. */
  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Workspace space =
        new Workspace(Path.of("").toAbsolutePath(), Files.createTempDirectory("bench"), runs);
    try {
      StockLab stockLab = new StockLab(space, stockProject);
      // The first run may have to download.
      stockLab.time();
      Timing stock = Timing.medianOf(runs, () -> stockLab.time("--offline"));
      Workspace.heading();
      Workspace.report("The stock lab", stock);
      for (Part part : parts) {
        run(part, space, stockLab, stock);
      }
      return 0;
    } finally {
      FileUtils.deleteQuietly(space.work().toFile());
    }
  }

  private void run(Part part, Workspace space, StockLab stockLab, Timing stock) throws Exception {
    StudentWaits student = new StudentWaits(space, stock);
    InstructorWaits instructor = new InstructorWaits(space, stock);
    switch (part) {
      case COMMANDS -> student.commands(stockLab);
      case FIRST_VERDICT -> student.firstVerdict();
      case FIRST_SAVES -> new SaveWaits(space, stock).firstSaves();
      case SAVES -> new SaveWaits(space, stock).everyTask();
      case MANY_SAVES -> new SaveWaits(space, stock).manySaves();
      case PAGE -> new PageWaits(space, stock).explorerAndDrills();
      case LARGE_LAB -> student.largeLab();
      case SHELL -> new ShellWaits(space).compare();
      case GENERATE -> instructor.generate();
      case GRADE -> instructor.gradeSolved();
      case GRADE_CLASS -> instructor.gradeAClass(students);
      case QUARANTINE -> new JobWaits(space).compare(JobInput.partner(space));
      case QUARANTINE_SHAPES -> {
        for (JobInput input : JobInput.others(space)) {
          new JobWaits(space).compare(input);
        }
      }
      case FIRST_START -> new FirstStart(space, stockLab).compare();
    }
  }
}
