package lab.runner.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import lab.harness.course.Course;
import lab.harness.data.DataFolder;
import lab.harness.text.LabError;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.Worker;
import lab.runner.live.WatchLink;
import lab.runner.live.WorkerQueue;
import lab.runner.page.Browser;
import lab.runner.page.Explorer;
import lab.runner.page.ExplorerFile;
import lab.runner.page.PageServer;
import lab.shell.CsvFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "explore",
    description = "Try reads of a CSV file on a page, and see each line's fate.")
final class ExploreCommand implements Callable<Integer> {
  private static final int ROUNDS_TO_WARM_UP = 5;

  @ParentCommand private Lab lab;
  @Mixin private PortOption portOption;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "Your own file. Default: the lab's.")
  private @Nullable Path file;

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "FILE's columns, such as \"id STRING, n INT\". Default: Spark infers them.")
  private String schema = "";

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "An option of Spark's reader for FILE, such as \"sep=;\".")
  private Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Use regenerated data in place of data/.")
  private @Nullable Path data;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = lab.course();
    DataFolder folder = data == null ? course.data() : Course.data(data, "--data " + data);
    List<ExplorerFile> files = new ArrayList<>(ownFile().stream().toList());
    files.addAll(ExplorerFile.ofTheLab(folder));
    if (files.isEmpty()) {
      throw new LabError(folder.files() + " has none of the lab's files. Name a FILE of your own.");
    }
    JvmTuning tuning = JvmTuning.MANY_RUNS.unlessLarge(folder);
    try (Worker worker = new Worker(course.root(), tuning)) {
      WorkerQueue queue = new WorkerQueue(worker);
      Explorer explorer = new Explorer(queue, files);
      try (PageServer page =
          new PageServer(portOption.port(), course, new WatchLink(), queue, explorer)) {
        lab.print("Starting Spark...");
        explorer.schemaOf(files.get(0));
        queue.warmUp(ROUNDS_TO_WARM_UP, new CompletableFuture<>());
        lab.print("Page: " + page.address());
        if (System.console() != null) {
          lab.print(Browser.open(page.oneTimeAddress()));
        }
        lab.print("Press Ctrl-C to stop.");
        new CountDownLatch(1).await();
      }
    }
    return ExitCode.OK;
  }

  private Optional<ExplorerFile> ownFile() throws IOException {
    if (file == null) {
      if (!schema.isEmpty() || !options.isEmpty()) {
        throw new LabError("--schema and --option describe a FILE of your own. Name that too.");
      }
      return Optional.empty();
    }
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    CsvFile checked =
        CsvFile.of(
            file.toString(),
            options.entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .toArray(String[]::new));
    return Optional.of(
        new ExplorerFile(
            CsvFile.sparkPath(file), file.toAbsolutePath().normalize(), schema, checked.options()));
  }
}
