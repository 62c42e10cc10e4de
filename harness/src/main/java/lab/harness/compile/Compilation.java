package lab.harness.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lab.harness.verdict.ExerciseResult.CompileError;
import org.apache.commons.io.FileUtils;

/**
 * What the compiler made of some sources.
 *
 * @param classes the bytecode by class name; complete only if there are no errors
 * @param unusedResults the statements that compile, but throw a transformation's result away
 * @param usedFiles the student's files that the compiler had to read
 */
public record Compilation(
    Map<String, byte[]> classes,
    List<CompileError> errors,
    List<CompileError> unusedResults,
    Set<String> usedFiles) {

  /** Replaces what is in {@code folder} with the class files. */
  public void writeTo(Path folder) throws IOException {
    FileUtils.cleanDirectory(Files.createDirectories(folder).toFile());
    for (Map.Entry<String, byte[]> type : classes.entrySet()) {
      Path file = folder.resolve(type.getKey().replace('.', '/') + ".class");
      FileUtils.writeByteArrayToFile(file.toFile(), type.getValue());
    }
  }
}
