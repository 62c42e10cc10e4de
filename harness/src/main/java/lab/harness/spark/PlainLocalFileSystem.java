package lab.harness.spark;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * The local disk, through Java alone. Hadoop's own starts {@code chmod} and {@code ls} for
 * permissions, which on Windows takes winutils.exe, and it writes a .crc file beside each file.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
  /** Made by Hadoop. */
  public PlainLocalFileSystem() {
    super(new Disk());
    setWriteChecksum(false);
    setVerifyChecksum(false);
  }

  /**
   * A folder that exists is no pattern, so the lab works in {@code spark [2027]/}. The last part of
   * the path is still a pattern, as it is everywhere in Spark.
   */
  @Override
  public FileStatus @Nullable [] globStatus(Path pattern, PathFilter filter) throws IOException {
    Path folder = pattern.getParent();
    return folder != null && pathToFile(folder).isDirectory()
        ? listStatus(folder, new GlobFilter(pattern.getName(), filter))
        : super.globStatus(pattern, filter);
  }

  @Override
  public FileStatus @Nullable [] globStatus(Path pattern) throws IOException {
    return globStatus(pattern, any -> true);
  }

  private static final class Disk extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) {
      // The user's umask has set them already.
    }

    @Override
    public FileStatus getFileStatus(Path path) throws FileNotFoundException {
      File file = pathToFile(path);
      if (!file.exists()) {
        throw new FileNotFoundException("File " + path + " does not exist");
      }
      return status(file);
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
      FileStatus status = getFileStatus(path);
      if (status.isFile()) {
        return new FileStatus[] {status};
      }
      File[] files = pathToFile(path).listFiles();
      if (files == null) {
        throw new IOException("Cannot list " + path);
      }
      return Arrays.stream(files).sorted().map(this::status).toArray(FileStatus[]::new);
    }

    private FileStatus status(File file) {
      Path path = makeQualified(new Path(file.getPath()));
      return new FileStatus(
          file.length(),
          file.isDirectory(),
          1,
          getDefaultBlockSize(path),
          file.lastModified(),
          path);
    }
  }
}
