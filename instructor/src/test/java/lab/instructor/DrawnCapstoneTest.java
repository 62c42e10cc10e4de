package lab.instructor;

import static lab.runner.TestLab.KIT;

import java.io.IOException;
import java.nio.file.Path;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.Worker;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One drawn contract. DrawnCapstoneIT solves many. */
class DrawnCapstoneTest {
  @AutoClose private static final Worker WORKER = new Worker(KIT.root(), JvmTuning.ONE_RUN);

  @Test
  void theReferenceSolvesIt(@TempDir Path folder) throws IOException {
    new CapstoneTrial(WORKER, folder).assertTheReferenceSolves(2026);
  }
}
