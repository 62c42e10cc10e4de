package lab.runner;

import static lab.runner.TestLab.EX06;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import lab.harness.verdict.Verdict;
import lab.runner.engine.Report;
import lab.runner.worker.Examiner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What students do to a warm JVM. After each, a right answer must pass in the same examiner. */
class SurvivalTest {
  private static final String RIGHT = "return orders.count();\n";

  private static TestLab lab;
  private static Examiner examiner;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    lab = TestLab.in(folder);
    examiner = Examiner.of(lab.course(), lab.course().data());
  }

  @AfterAll
  static void stop() {
    examiner.close();
  }

  @AfterEach
  void theNextSaveWorks() throws IOException {
    assertEquals("", failure(judge(RIGHT)));
  }

  @Test
  void aCompileErrorShowsItsLine() throws IOException {
    assertEquals(
        """
        Exercise 06 does not compile
          error     cannot find symbol
                    symbol:   method cuont()
                    location: variable orders of type Dataset<Row>
          line 18   return orders.cuont();
                                 ^
          edit      exercises/src/main/java/lab/Ex06CountPitfall.java:18""",
        failure(judge("return orders.cuont();\n")));
  }

  @Test
  void aCompileErrorInAnotherExerciseBlocksNothing() throws IOException {
    Map<String, String> sources = sources(RIGHT);
    sources.put("exercises/src/main/java/lab/Ex05ThreeModes.java", "this is not Java");
    assertTrue(examiner.judge(examiner.attempt(EX06, sources)).result().passed());
  }

  @Test
  void aRenamedMethodIsExplained() throws IOException {
    Map<String, String> sources = sources(RIGHT);
    sources.computeIfPresent(EX06.source(), (path, text) -> text.replace("survivors(", "left("));
    assertHas("no longer fits its test", examiner.judge(examiner.attempt(EX06, sources)));
  }

  @Test
  void theHarnessIsOutOfAStudentsReach() throws IOException {
    assertHas("does not compile", judge("return lab.harness.Frames.parsedRows(orders);\n"));
    String lookUp = "try { %s; } catch (Exception e) { return 0; }\n" + RIGHT;
    assertHas(
        "may not look classes up by name",
        judge(lookUp.formatted("Class.forName(\"lab.harness.Frames\")")));
    assertEquals(
        "",
        failure(
            judge(
                lookUp.formatted(
                    "Class.forName(\"org.apache.spark.SparkException\");"
                        + " java.nio.charset.Charset.forName(\"UTF-8\")"))));
  }

  @Test
  void anExceptionPointsAtTheStudentsLine() throws IOException {
    assertEquals(
        """
        Exercise 06, task 1: what count() says
          file      data/partner/orders.csv
          threw     NumberFormatException: For input string: "two"
          at        colleaguesCount(Ex06CountPitfall.java:18)
          edit      exercises/src/main/java/lab/Ex06CountPitfall.java:18""",
        failure(judge("return Long.parseLong(\"two\");\n")));
  }

  @Test
  void anEndlessLoopIsStoppedAndItsOutputCut() throws IOException {
    judge(RIGHT);
    Report report =
        examiner
            .worker()
            .judge(
                examiner.attempt(EX06, sources("while (true) System.out.println(\"again\");\n")),
                Duration.ofSeconds(3));
    assertHas("stopped after 3 seconds", report);
    assertHas("Ex06CountPitfall.java:18", report);
    assertTrue(report.output().startsWith("again") && report.output().length() < 40_000);
  }

  @Test
  void systemExitIsNoPass() throws IOException {
    Report report = judge("System.exit(0); return 0;\n");
    assertHas("your code called System.exit", report);
    assertHas("Ex06CountPitfall.java:18", report);
  }

  @Test
  void haltingTheJvmIsNoPass() throws IOException {
    assertHas("the run broke off", judge("Runtime.getRuntime().halt(0); return 0;\n"));
  }

  @Test
  void stoppingSparkIsNoPass() throws IOException {
    assertHas(
        "Your code stopped Spark",
        judge("long n = orders.count(); orders.sparkSession().stop(); return n;\n"));
  }

  @Test
  void runningOutOfMemoryIsNamed() throws IOException {
    String hoard =
        "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[4_000_000]);";
    assertHas("ran out of memory", judge(hoard + "\n"));
    assertHas(
        "ran out of memory",
        judge("return orders.javaRDD().filter(row -> { " + hoard + " }).count();\n"));
  }

  @Test
  void aLambdaInASparkTaskIsTheLatestOne() throws IOException {
    String count =
        "return orders.select(\"order_id\").javaRDD().map(row -> %d).reduce((a, b) -> a + b);\n";
    assertEquals("", failure(judge(count.formatted(1))));
    assertHas("found     12,000", judge(count.formatted(2)));
  }

  @Test
  void aRecordOfTheStudentsComesBackFromSpark() throws IOException {
    String collect =
        """
        record Id(String %s) implements java.io.Serializable {}
        return orders.select("order_id").javaRDD().map(row -> new Id(row.getString(0))).collect()
            .stream().filter(id -> id.%<s() != null).count();
        """;
    assertEquals("", failure(judge(collect.formatted("text"))));
    assertEquals("", failure(judge(collect.formatted("value"))));
  }

  @Test
  void noSettingCacheOrViewOutlivesItsTest() throws IOException {
    assertFalse(
        judge(
                """
                SparkSession spark = orders.sparkSession();
                spark.conf().set("spark.sql.csv.parser.columnPruning.enabled", false);
                spark.sparkContext().hadoopConfiguration().set("left", "over");
                System.setProperty("left", "over");
                orders.cache().count();
                orders.createOrReplaceTempView("local");
                orders.createOrReplaceGlobalTempView("global");
                orders.limit(1).select("order_id").write().saveAsTable("saved");
                return -1;
                """)
            .result()
            .passed());
    Report report =
        judge(
            """
            SparkSession spark = orders.sparkSession();
            System.out.println("left: " + spark.catalog().tableExists("local")
                + spark.catalog().tableExists("global_temp.global")
                + spark.catalog().tableExists("saved")
                + spark.sparkContext().hadoopConfiguration().get("left") + System.getProperty("left"));
            return orders.count();
            """);
    assertEquals("", failure(report));
    assertTrue(report.output().startsWith("left: falsefalsefalsenullnull"), report.output());
  }

  @Test
  void whatSparkShowsIsInTheOutput() throws IOException {
    assertTrue(
        judge("orders.select(\"order_id\").show(1); " + RIGHT).output().contains("|order_id|"));
  }

  @Test
  void aFileThatASpreadsheetSavedIsNotTheStudentsFault() throws IOException {
    Path file = lab.course().data().file("partner/orders");
    String original = Files.readString(file);
    Files.writeString(file, original.replace("\n", "\r\n"));
    try {
      assertHas("no longer matches its answer key", judge(RIGHT));
    } finally {
      Files.writeString(file, original);
    }
  }

  private static Map<String, String> sources(String task1) throws IOException {
    Map<String, String> sources = lab.course().studentSources();
    sources.put(EX06.source(), lab.solution(EX06).with(1, task1));
    return sources;
  }

  private static Report judge(String task1) throws IOException {
    return examiner.judge(examiner.attempt(EX06, sources(task1)).only(1));
  }

  private static String failure(Report report) {
    return TestLab.unix(String.join("\n", Verdict.firstFailure(report.result())));
  }

  private static void assertHas(String words, Report report) {
    assertTrue(failure(report).contains(words), failure(report));
  }
}
