package lab.runner.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import lab.harness.Guard;
import lab.harness.data.DataFolder;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.Verdict;
import lab.runner.course.Course;
import lab.runner.launch.Bootstrap;
import lab.runner.worker.Examiner;
import lab.runner.worker.Tuning;
import lab.runner.worker.Worker;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParentCommand;

/** The launcher runs this once after a build, to record which classes the lab's two JVMs load. */
@Command(name = "rehearse", hidden = true)
final class RehearseCommand implements Callable<Integer> {
  @ParentCommand private Lab lab;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = lab.course();
    Lab.commandLine(course, lab.paint(), "--help")
        .setOut(new PrintWriter(Writer.nullWriter()))
        .execute("list");
    Path archive = Bootstrap.sparkArchive(course.root());
    Path draft = archive.resolveSibling("draft.jsa");
    Worker worker =
        new Worker(
            course.root(),
            Tuning.ONE_RUN,
            List.of("-XX:ArchiveClassesAtExit=" + draft, "-Xlog:disable"));
    DataFolder data = course.data();
    try (Examiner examiner =
        new Examiner(course, data, Guard.usualLimit(data).multipliedBy(3), worker)) {
      // The stub, because the student's own version may loop.
      ExerciseId first = course.exercises().get(0);
      Map<String, String> sources = course.studentSources();
      sources.put(first.source(), course.stub(first));
      course.hints(first);
      lab.print(
          lab.paint()
              .verdict(
                  Verdict.firstFailure(examiner.judge(examiner.attempt(first, sources)).result())));
      worker.rehearse(1);
      if (!worker.finish()) {
        return Lab.FAILED;
      }
    }
    Files.move(draft, archive, StandardCopyOption.REPLACE_EXISTING);
    return ExitCode.OK;
  }
}
