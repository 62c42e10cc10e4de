package lab.runner.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import lab.harness.data.DataFolder;
import lab.harness.files.FileTree;
import lab.shell.Workbench;

/**
 * A file that the explorer offers.
 *
 * @param name as the user would type it
 * @param schema a DDL string, or empty if Spark is to infer the types
 */
public record ExplorerFile(String name, Path path, String schema, Map<String, String> options) {
  private static final Map<String, String> SCHEMAS_BY_FOLDER =
      Map.of("partner", Workbench.PARTNER, "retail", Workbench.RETAIL, "notes", "");

  /** The lab's comma-separated orders, without the twins that only the tests need. */
  public static List<ExplorerFile> ofTheLab(DataFolder data) throws IOException {
    List<ExplorerFile> files = new ArrayList<>();
    for (Path file : FileTree.files(data.files())) {
      String folder = String.valueOf(data.files().relativize(file).getParent());
      String schema = SCHEMAS_BY_FOLDER.get(folder);
      if (schema != null && file.getFileName().toString().matches("[a-z-]+\\.csv")) {
        String name = data.files().getFileName() + "/" + folder + "/" + file.getFileName();
        files.add(new ExplorerFile(name, file, schema, Map.of("header", "true")));
      }
    }
    files.sort(Comparator.comparing(file -> !file.path().equals(data.file("partner/orders"))));
    return files;
  }
}
