package lab.quarantine.cli;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import lab.quarantine.Contract;
import lab.quarantine.Quarantine;
import lab.quarantine.Refusal;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkFiles;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * The command's Spark session.
 *
 * @param owned whether the command started it, and so must stop it
 */
record JobSession(SparkSession spark, boolean owned) implements AutoCloseable {
  private static final String MASTER = "spark.master";

  static JobSession start(Function<String, SparkSession> onMaster, @Nullable String master)
      throws IOException, URISyntaxException {
    boolean running = SparkSession.getDefaultSession().isDefined();
    // spark-submit passes its master in this property, and ships the job's jar itself.
    boolean submitted = System.getProperty(MASTER) != null;
    SparkSession spark =
        on(onMaster, master == null ? System.getProperty(MASTER, "local[*]") : master);
    if (!submitted && !spark.sparkContext().isLocal()) {
      shipClasses(spark.sparkContext());
    }
    return new JobSession(spark, !running);
  }

  private static SparkSession on(Function<String, SparkSession> onMaster, String master) {
    try {
      return onMaster.apply(master);
    } catch (Exception e) {
      // Spark has no error condition for these, and Scala does not declare the exception.
      if (!String.valueOf(e.getMessage()).matches("(?is).*(master URL|threads|Spark URL).*")) {
        throw e;
      }
      throw new Refusal(
          "--master is \"%s\". Give local[*], local[N] or a URL such as spark://HOST:PORT.",
          master);
    }
  }

  /** A session with the settings that {@code spark-submit} was given. */
  static SparkSession submitted(String master) {
    return SparkSession.builder()
        .master(master)
        .appName("quarantine")
        .config("spark.ui.showConsoleProgress", false)
        .getOrCreate();
  }

  Quarantine job(Contract contract) {
    return Quarantine.of(spark, contract);
  }

  /** Sends executors what Spark lacks: the job, its CSV library, and any custom file system. */
  private static void shipClasses(SparkContext context) throws IOException, URISyntaxException {
    Class<?> fileSystem = context.hadoopConfiguration().getClass("fs.file.impl", Quarantine.class);
    for (Class<?> type : List.of(Quarantine.class, CsvReader.class, fileSystem)) {
      Path code = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(code)) {
        // Spark deletes this folder when it stops.
        Path jar = Path.of(SparkFiles.getRootDirectory(), type.getSimpleName() + ".jar");
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", code.toString(), ".");
        code = jar;
      }
      context.addJar(code.toUri().toString());
    }
  }

  @Override
  public void close() {
    if (owned) {
      spark.stop();
    }
  }
}
