package lab.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lab.harness.data.DataFolder;
import lab.harness.spark.Preloader;
import lab.harness.text.LabError;

/** A run that an IDE started. It has no time limit, so that a breakpoint can hold it. */
record IdeRunContext(Path root, DataFolder data) implements TestRunContext {
  /** The lab is the working folder or one above it. {@code -Dlab.data} names other data. */
  static IdeRunContext start() {
    Path here = Path.of("").toAbsolutePath();
    Path root =
        Stream.iterate(here, folder -> folder != null, Path::getParent)
            .filter(folder -> Files.exists(folder.resolve("exercises/pom.xml")))
            .findFirst()
            .orElse(here);
    if (!Object.class.getModule().isOpen("sun.util.calendar", IdeRunContext.class.getModule())) {
      throw new LabError(
          "Spark needs some JVM flags, and the IDE passed none. Your code is not at fault.\n"
              + "Add this VM argument to the run configuration: \"@"
              + root.resolve("harness/jvm/spark.args")
              + "\"");
    }
    Preloader.start();
    Path data = root.resolve(System.getProperty("lab.data", "data")).normalize();
    return new IdeRunContext(root, DataFolder.at(data));
  }
}
