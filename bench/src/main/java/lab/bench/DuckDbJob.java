package lab.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;

/** The same work in DuckDB: its reject tables, the course's rules, Parquet, counts by reason. */
public final class DuckDbJob {
  private DuckDbJob() {}

  /** Takes the DDL, a folder to write, and the files. */
  public static void main(String[] args) throws IOException, SQLException {
    Path out = Files.createDirectories(Path.of(args[1]));
    String columns = args[0].replaceAll("(\\w+) (\\w+)", "$1: '$2'");
    String files = Stream.of(args).skip(2).map(DuckDbJob::literal).collect(joining(", "));
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement sql = database.createStatement()) {
      sql.execute(
          ("CREATE TABLE judged AS SELECT *, CASE %s END AS reason FROM read_csv([%s], header = true,"
                  + " auto_detect = false, store_rejects = true, columns = {%s})")
              .formatted(RecipeJob.RULES, files, columns));
      sql.execute(copy("SELECT * EXCLUDE reason FROM judged WHERE reason IS NULL", out, "clean"));
      sql.execute(copy("FROM judged WHERE reason IS NOT NULL", out, "rules"));
      sql.execute(copy("FROM reject_errors", out, "rejects"));
      ResultSet counts =
          sql.executeQuery(
              "SELECT reason, count(*) FROM judged GROUP BY 1 UNION ALL"
                  + " SELECT error_type::VARCHAR, count(*) FROM reject_errors GROUP BY 1");
      while (counts.next()) {
        System.out.println(counts.getString(1) + " " + counts.getLong(2));
      }
    }
  }

  private static String copy(String query, Path folder, String name) {
    return "COPY (" + query + ") TO " + literal(folder.resolve(name + ".parquet").toString());
  }

  private static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
