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
    SAVES,
    MANY_SAVES,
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
    Site site = new Site(Path.of("").toAbsolutePath(), Files.createTempDirectory("bench"), runs);
    try {
      StockLab stockLab = new StockLab(site, stockProject);
      // The first run may have to download.
      stockLab.time();
      Cost stock = Cost.medianOf(runs, () -> stockLab.time("--offline"));
      Site.heading();
      Site.report("The stock lab", stock);
      for (Part part : parts) {
        run(part, site, stockLab, stock);
      }
      return 0;
    } finally {
      FileUtils.deleteQuietly(site.work().toFile());
    }
  }

  private void run(Part part, Site site, StockLab stockLab, Cost stock) throws Exception {
    StudentWaits student = new StudentWaits(site, stock);
    InstructorWaits instructor = new InstructorWaits(site, stock);
    switch (part) {
      case COMMANDS -> student.commands(stockLab);
      case SAVES -> student.saves();
      case MANY_SAVES -> student.manySaves();
      case LARGE_LAB -> student.largeLab();
      case SHELL -> new ShellWaits(site).compare();
      case GENERATE -> instructor.generate();
      case GRADE -> instructor.gradeOne();
      case GRADE_CLASS -> instructor.gradeAClass(students);
      case QUARANTINE -> new JobWaits(site).compare(JobInput.partner(site));
      case QUARANTINE_SHAPES -> {
        for (JobInput input : JobInput.others(site)) {
          new JobWaits(site).compare(input);
        }
      }
      case FIRST_START -> new FirstStart(site, stockLab).compare();
    }
  }
}
