package lab.runner.worker;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import lab.runner.course.Course;
import lab.runner.engine.Attempt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

class WorkerTest {
  @Test
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void aJvmThatNeverAnswersIsEnded(@TempDir Path folder) throws IOException {
    Course kit = new Course(Path.of(".."));
    Attempt attempt = Attempt.of(kit, kit.exercises().get(0), kit.stubs(), kit.data());
    List<String> frozen = List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+PauseAtStartup");
    try (Worker worker = new Worker(folder, Tuning.ONE_RUN, frozen)) {
      Duration second = Duration.ofSeconds(1);
      assertTrue(Worker.brokeOff(worker.judge(attempt, second, second).result()));
    }
  }
}
