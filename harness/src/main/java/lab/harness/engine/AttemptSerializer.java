package lab.harness.engine;

import java.io.InputStream;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.DeserializationStream;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.JavaSerializerInstance;
import org.apache.spark.serializer.SerializerInstance;

/**
 * Spark's default serializer, reading with the classes of the attempt at hand. Spark keeps an
 * instance for each thread that receives results, and its own would stay with the first loader.
 */
public final class AttemptSerializer extends JavaSerializer {
  private static final long serialVersionUID = 1;
  private static final int OBJECTS_BETWEEN_RESETS = 100;

  /** Made by Spark. */
  public AttemptSerializer() {
    super(new SparkConf());
  }

  @Override
  public SerializerInstance newInstance() {
    return new JavaSerializerInstance(OBJECTS_BETWEEN_RESETS, true, TaskLoaderPlugin.current()) {
      @Override
      public DeserializationStream deserializeStream(InputStream in) {
        return deserializeStream(in, TaskLoaderPlugin.current());
      }
    };
  }
}
