package lab.harness.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lab.harness.compile.Compilation;
import lab.harness.compile.StudentCompiler;
import lab.harness.course.Course;
import lab.harness.data.DataFolder;
import lab.harness.engine.Watchdog;
import lab.harness.files.TextFile;
import lab.harness.text.LabError;
import lab.harness.text.Printable;
import lab.harness.verdict.ExerciseId;
import lab.harness.verdict.ExerciseResult;
import lab.harness.verdict.ExerciseResult.CompileError;
import lab.harness.verdict.VerdictText;
import lab.harness.worker.JvmTuning;
import lab.harness.worker.SparkJvm;
import lab.harness.worker.Worker;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Compiles and tests the exercises for Maven, by the same code as {@code ./lab}, so that both give
 * the same verdict. The top pom.xml starts it, and passes Maven's properties on.
 */
public final class MavenMain {
  private static final String DATA = "lab.data";

  private final Course course;
  private final String sourceFolder;
  private final List<String> message = new ArrayList<>();

  private MavenMain(Path module) {
    course = new Course(module.resolve("..").normalize());
    sourceFolder = module.getFileName() + "/src/main/java";
  }

  /**
   * Takes {@code compile} or {@code test}, the module's folder, and a file for the text that Maven
   * is to show. The exit code is 0 for success.
   */
  public static void main(String[] args) throws IOException {
    Path module = Path.of(args[1]);
    MavenMain maven = new MavenMain(module);
    boolean succeeded = false;
    try {
      succeeded =
          args[0].equals("compile")
              ? maven.compile(module.resolve("target/classes"))
              : maven.test();
    } catch (LabError error) {
      maven.message.add(String.valueOf(error.getMessage()));
    } catch (IOException error) {
      maven.message.add("A file could not be read or written: " + error);
    }
    TextFile.write(Path.of(args[2]), String.join(System.lineSeparator(), maven.message));
    System.exit(succeeded ? 0 : 1);
  }

  private boolean compile(Path classes) throws IOException {
    Map<String, String> sources = course.sources(sourceFolder);
    Compilation compiled = new StudentCompiler().compile(sources, sources.keySet());
    compiled.writeTo(classes);
    for (CompileError error : compiled.errors()) {
      message.add(Printable.lines(error.file() + ":" + error.line() + ": " + error.message()));
    }
    return compiled.errors().isEmpty();
  }

  private boolean test() throws IOException {
    List<ExerciseId> exercises = chosen();
    Map<String, String> sources = course.sources(sourceFolder);
    List<ExerciseResult> results = new ArrayList<>();
    VerdictText text = VerdictText.PLAIN;
    try (ExerciseRunner runner = runner(JvmTuning.forExercises(exercises.size()))) {
      for (ExerciseId exercise : exercises) {
        AttemptResult run = runner.run(exercise, sources);
        if (sourceFolder.equals(Course.STUDENT_SOURCES)) {
          new Progress(course).record(run);
        }
        results.add(run.result());
        if (exercises.size() > 1) {
          System.out.println(text.line(run.result()));
          message.add(text.line(run.result()));
        } else {
          message.addAll(run.outputLines());
          message.addAll(text.tasks(run.result()));
        }
      }
    }
    message.add("");
    message.addAll(text.conclusion(results, MavenMain::rerun));
    return results.stream().allMatch(ExerciseResult::passed);
  }

  /** By {@code -Dex=06}, or by a list of patterns as Surefire takes it: {@code -Dtest=Ex06*}. */
  private List<ExerciseId> chosen() throws IOException {
    String number = System.getProperty("ex");
    if (number != null) {
      return List.of(course.exercise(number));
    }
    String patterns = System.getProperty("test", "*");
    List<ExerciseId> chosen =
        course.exercises().stream()
            .filter(
                exercise -> Stream.of(patterns.split(",")).anyMatch(one -> matches(one, exercise)))
            .toList();
    if (chosen.isEmpty()) {
      throw new LabError("-Dtest=" + patterns + " matches no exercise. Choose one with -Dex=NN.");
    }
    return chosen;
  }

  private static boolean matches(String pattern, ExerciseId exercise) {
    String className = pattern.strip().replaceFirst("#.*|\\.java$", "").replaceFirst(".*[./]", "");
    return FilenameUtils.wildcardMatch(exercise.className() + "Test", className);
  }

  private ExerciseRunner runner(JvmTuning tuning) {
    String folder = System.getProperty(DATA);
    DataFolder data =
        folder == null ? course.data() : Course.data(Path.of(folder), "-D" + DATA + "=" + folder);
    String seconds = System.getProperty("lab.timeLimit");
    if (seconds != null && NumberUtils.toInt(seconds) < 1) {
      throw new LabError("-Dlab.timeLimit is " + seconds + ". Give whole seconds, at least 1.");
    }
    Duration limit =
        seconds == null ? Watchdog.usualLimit(data) : Duration.ofSeconds(Integer.parseInt(seconds));
    SparkJvm jvm = new SparkJvm(course.root(), tuning.unlessLarge(data), debugFlags());
    return new ExerciseRunner(course, data, limit, new Worker(() -> jvm.worker(course.root())));
  }

  /** An IDE that debugs through Maven passes the debugger's flags in Surefire's property. */
  private static List<String> debugFlags() {
    String flags = System.getProperty("maven.surefire.debug", "");
    return flags.equals("true")
        ? List.of("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=localhost:5005")
        : List.of(StringUtils.split(flags));
  }

  /** PowerShell would split an unquoted option at its dot. */
  private static String rerun(ExerciseId exercise) {
    String data = System.getProperty(DATA);
    return "mvn test -Dex="
        + exercise.number()
        + (data == null ? "" : " \"-D" + DATA + "=" + data + "\"");
  }
}
