package lab.harness.engine;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One attempt's classes. Each attempt gets a new loader, so no static field outlives it. */
public final class StudentClassLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  public StudentClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
    super(parent);
    this.classes = classes;
    // An IDE's test run enables assertions too.
    setDefaultAssertionStatus(true);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = classes.get(name);
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  /** Spark reads the class of a lambda before it ships it. */
  @Override
  public @Nullable InputStream getResourceAsStream(String path) {
    byte[] code = classes.get(path.replaceFirst("\\.class$", "").replace('/', '.'));
    return code == null ? super.getResourceAsStream(path) : new ByteArrayInputStream(code);
  }
}
