package lab.runner;

import static lab.runner.TestLab.KIT;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import lab.harness.engine.Watchdog;
import lab.harness.run.ExerciseRunner;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.VerdictText;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.harness.worker.Worker;
import lab.harness.worker.WorkerMain;
import org.apache.hadoop.util.Shell;
import org.junit.jupiter.api.Test;

/** In its Windows mode Hadoop needs winutils.exe and hadoop.dll, unless the lab avoids them. */
class WindowsModeIT {
  @Test
  void everySolutionPasses() throws IOException {
    Worker worker =
        new Worker(
            () -> {
              ProcessBuilder jvm = new SparkJvm(KIT.root(), JvmTuning.ONE_RUN).worker(KIT.root());
              jvm.environment().put("CLASSPATH", System.getProperty("java.class.path"));
              Collections.replaceAll(
                  jvm.command(), WorkerMain.class.getName(), OnWindows.class.getName());
              return jvm;
            });
    try (ExerciseRunner runner =
        new ExerciseRunner(KIT, KIT.data(), Watchdog.usualLimit(KIT.data()), worker)) {
      for (ExerciseId exercise : KIT.exercises()) {
        ExerciseResult result = runner.run(exercise, KIT.solutionSources()).result();
        assertTrue(
            result.passed(), () -> String.join("\n", VerdictText.PLAIN.firstFailure(result)));
      }
    }
  }

  /** Hadoop looks at the system's name once. The other libraries must still see the real one. */
  static final class OnWindows {
    public static void main(String[] args) throws IOException {
      String real = System.setProperty("os.name", "Windows 11");
      if (!Shell.WINDOWS || !org.apache.hadoop.fs.Path.WINDOWS) {
        throw new AssertionError("Hadoop is not in its Windows mode.");
      }
      System.setProperty("os.name", real);
      WorkerMain.main(args);
    }
  }
}
