package lab.harness.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.jar.JarEntry;

/**
 * Most of the wait for Spark's first answer is one thread loading and verifying classes. This does
 * the same on a spare core, ahead of that thread. It initialises nothing, so it changes nothing.
 */
public final class Preloader {
  /** A class from each package of which a first query loads a good part, in the order needed. */
  private static final List<String> NEIGHBOURS =
      List.of(
          "org.apache.spark.sql.classic.Dataset",
          "org.apache.spark.sql.catalyst.plans.logical.LogicalPlan",
          "org.apache.spark.sql.catalyst.analysis.Analyzer",
          "org.apache.spark.sql.execution.datasources.DataSource",
          "org.apache.spark.sql.catalyst.encoders.RowEncoder",
          "org.apache.spark.sql.catalyst.optimizer.Optimizer",
          "org.apache.spark.sql.execution.SparkPlan",
          "com.fasterxml.jackson.module.scala.deser.SeqDeserializerModule",
          "org.codehaus.janino.Java",
          "org.codehaus.janino.util.ClassFile",
          "org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator",
          "com.univocity.parsers.common.AbstractParser",
          "org.apache.spark.storage.BlockManager",
          "org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat",
          "org.apache.parquet.schema.Type",
          "org.apache.parquet.io.MessageColumnIO",
          "org.apache.parquet.column.Encoding",
          "org.apache.parquet.bytes.BytesInput",
          "org.apache.parquet.internal.column.columnindex.ColumnIndex",
          "org.apache.parquet.column.values.bitpacking.Packer",
          "org.apache.parquet.hadoop.ParquetWriter",
          "org.apache.parquet.format.Util",
          "shaded.parquet.com.fasterxml.jackson.databind.ObjectMapper",
          "shaded.parquet.com.fasterxml.jackson.databind.introspect.Annotated",
          "shaded.parquet.com.fasterxml.jackson.databind.ser.std.StdSerializer");

  private Preloader() {}

  public static void start() {
    Thread thread = new Thread(() -> NEIGHBOURS.forEach(Preloader::loadPackageOf), "preloader");
    thread.setDaemon(true);
    thread.start();
  }

  private static void loadPackageOf(String neighbour) {
    String path = neighbour.replace('.', '/') + ".class";
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    URL url = Preloader.class.getResource("/" + path);
    try {
      if (url != null && url.openConnection() instanceof JarURLConnection jar) {
        jar.getJarFile().stream()
            .map(JarEntry::getName)
            .filter(name -> name.startsWith(folder) && name.indexOf('/', folder.length()) < 0)
            .filter(name -> name.endsWith(".class"))
            .forEach(name -> link(name.substring(0, name.lastIndexOf('.')).replace('/', '.')));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void link(String name) {
    try {
      // Asking for its fields makes the JVM verify a class.
      Class.forName(name, false, Preloader.class.getClassLoader()).getFields();
    } catch (ClassNotFoundException | LinkageError needsAnAbsentLibrary) {
      // Then no query of the lab's uses it.
    }
  }
}
