package lab.bench;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Files for the quarantine job and its peers, all made from the partner's. */
record JobInput(String name, List<String> files, String ddl) {
  private static final String PARTNER =
      "order_id STRING, customer_id STRING, product_id STRING, qty INT, order_ts TIMESTAMP,"
          + " status STRING, channel STRING";
  private static final int ROWS = 1_500_000;

  static JobInput partner(Workspace space) throws IOException, InterruptedException {
    return new JobInput("6,000,000 rows", List.of(orders(space, 6_000_000).toString()), PARTNER);
  }

  /** Other shapes than the partner's one large file. */
  static List<JobInput> others(Workspace space) throws IOException, InterruptedException {
    String moreColumns = columns(i -> ", c" + i + (i % 2 == 0 ? " INT" : " STRING"));
    return List.of(
        new JobInput(
            "100 columns, 150,000 rows",
            rewrite(
                space,
                "wide",
                ROWS / 10,
                1,
                (row, line) -> line + columns(i -> row == 0 ? ",c" + i : "," + row * i % 9_973)),
            PARTNER + moreColumns),
        new JobInput(
            "every field quoted, 1,500,000 rows",
            rewrite(
                space, "quoted", ROWS, 1, (row, line) -> '"' + line.replace(",", "\",\"") + '"'),
            PARTNER),
        new JobInput(
            "half broken, 1,500,000 rows",
            rewrite(
                space,
                "half",
                ROWS,
                1,
                (row, line) -> row % 2 == 0 ? line : line.replaceFirst(",2026-", ",two-")),
            PARTNER),
        new JobInput(
            "1,000 files of 1,500 rows",
            rewrite(space, "small", ROWS, 1_000, (row, line) -> line),
            PARTNER));
  }

  private static String columns(IntFunction<String> column) {
    return IntStream.rangeClosed(8, 100).mapToObj(column).collect(Collectors.joining());
  }

  private static Path orders(Workspace space, int rows) throws IOException, InterruptedException {
    return space.data(rows).resolve("partner/orders.csv");
  }

  /** Row 0 is the header. */
  private static List<String> rewrite(
      Workspace space, String name, int rows, int parts, BiFunction<Integer, String, String> change)
      throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Path.of(space.unusedPath(name)));
    List<String> files = new ArrayList<>();
    try (BufferedReader in = Files.newBufferedReader(orders(space, ROWS))) {
      String header = change.apply(0, in.readLine());
      for (int part = 0; part < parts; part++) {
        Path file = folder.resolve(part + ".csv");
        files.add(file.toString());
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
          out.write(header + "\n");
          for (int row = 1; row <= rows / parts; row++) {
            out.write(change.apply(row, in.readLine()) + "\n");
          }
        }
      }
    }
    return files;
  }
}
