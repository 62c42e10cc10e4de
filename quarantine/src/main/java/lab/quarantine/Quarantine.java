package lab.quarantine;

import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.ToLongFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.SerializableConfiguration;

/**
 * The quarantine job: every record of some CSV files goes to a clean table or, with its line and
 * its reasons, to a quarantine.
 *
 * <pre>{@code
 * Contract contract = Contract.of("id STRING, qty INT").rule("POSITIVE", "qty > 0");
 * Outcome outcome = Quarantine.of(spark, contract).run(List.of("orders.csv"), "out");
 * System.out.println(outcome.summary());
 * }</pre>
 */
public final class Quarantine {
  private static final String TIME_ZONE = "spark.sql.session.timeZone";

  private final org.apache.spark.sql.classic.SparkSession spark;
  private final JavaSparkContext context;
  private final Schema schema;
  private final List<Rule> rules = new ArrayList<>();
  private TableFormat format = TableFormat.PARQUET;
  private DoubleConsumer progress = share -> {};
  private ToLongFunction<List<Layout>> splitBytes;

  private Quarantine(org.apache.spark.sql.classic.SparkSession session, Contract contract) {
    // A copy keeps the caller's functions, and leaves the caller's settings alone.
    spark = session.cloneSession();
    context = new JavaSparkContext(spark.sparkContext());
    Options.parse(contract.options())
        .timeZone()
        .ifPresent(zone -> spark.conf().set(TIME_ZONE, zone.getId()));
    spark.conf().set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS");
    schema = Schema.of(contract, ZoneId.of(spark.conf().get(TIME_ZONE), ZoneId.SHORT_IDS));
    contract.rules().forEach((name, sql) -> rules.add(Rule.plan(spark, schema, name, sql)));
    splitBytes = layouts -> Splitter.splitBytes(layouts, context.defaultParallelism());
  }

  /**
   * A job for one contract.
   *
   * @throws Refusal if the contract's schema, a format or a rule is mistyped
   */
  public static Quarantine of(SparkSession spark, Contract contract) {
    if (spark instanceof org.apache.spark.sql.classic.SparkSession classic) {
      return new Quarantine(classic, contract);
    }
    throw new Refusal("The job cannot run through Spark Connect. Start it with spark-submit.");
  }

  /** Writes the tables in another format than Parquet. */
  public Quarantine as(TableFormat tableFormat) {
    format = tableFormat;
    return this;
  }

  /** Tells a listener, some ten times a second, what share of the input is done. */
  public Quarantine onProgress(DoubleConsumer listener) {
    progress = listener;
    return this;
  }

  Quarantine splitEvery(long bytes) {
    splitBytes = layouts -> bytes;
    return this;
  }

  /**
   * Sorts the files' records into the folder {@code out}. Names are Hadoop paths, taken literally.
   * A run that throws leaves the folder's previous output as it was.
   *
   * @throws Refusal if a file, its header or the folder will not do
   */
  public Outcome run(List<String> files, String out) throws IOException {
    Configuration conf = spark.sessionState().newHadoopConf();
    Location folder = Location.named(out, conf);
    List<Layout> layouts = inspect(files, folder, conf);
    try (OutputFolder output = OutputFolder.claim(out, folder)) {
      List<Tally> tallies = sort(layouts, output.newAttemptsFolder(), conf);
      for (Layout layout : layouts) {
        layout.source().checkUnchanged(conf);
      }
      Account account = Account.of(schema, format, layouts, tallies);
      output.stage(tallies, account);
      String shown = out.replaceFirst("(?<=.)[/\\\\]+$", "");
      if (account.passesGate()) {
        output.publish();
        // Spark would go on answering from a cached read of the previous output.
        spark.catalog().refreshByPath(folder.path().toString());
        return new Outcome.Published(account.metrics(), shown, Summary.of(account, shown));
      }
      output.keepAsRejected();
      String evidence = shown + "/" + OutputFolder.REJECTED_RUN;
      return new Outcome.Rejected(account.metrics(), evidence, Summary.of(account, evidence));
    }
  }

  private List<Layout> inspect(List<String> files, Location folder, Configuration conf)
      throws IOException {
    if (files.isEmpty()) {
      throw new Refusal("There is nothing to read. Name at least one CSV file.");
    }
    List<Layout> layouts = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (String name : files) {
      Location file = Location.named(name, conf);
      Source source = Source.find(name, file, schema.options().encoding());
      if (folder.contains(file)) {
        throw new Refusal("%s is inside --out, where a run could replace it. Move one.", name);
      }
      if (!seen.add(file.real())) {
        throw new Refusal("%s is named twice, which would double its rows. Name it once.", name);
      }
      layouts.add(LayoutSearch.find(source, schema, conf));
    }
    return layouts;
  }

  private List<Tally> sort(List<Layout> layouts, Path attempts, Configuration conf)
      throws IOException {
    LongAccumulator bytesDone = context.sc().longAccumulator();
    double bytes = layouts.stream().mapToLong(layout -> layout.source().length() + 1).sum();
    var tasks = new Tasks(context, () -> progress.accept(bytesDone.sum() / bytes));
    var shared = SerializableConfiguration.broadcast(context.sc(), conf);
    long size = splitBytes.applyAsLong(layouts);
    List<Share> shares = Share.pack(Splitter.split(tasks, shared, layouts, size), size);
    Table clean = Table.prepare(spark, conf, format, schema.type());
    Table quarantine = Table.prepare(spark, conf, format, QuarantineRow.schema(format));
    var task = new SortingTask(schema, rules, format, clean, quarantine, attempts, shared);
    List<Tally> tallies =
        tasks.map(
            shares,
            share -> {
              Tally tally = task.sort(share);
              bytesDone.add(share.bytes());
              return tally;
            });
    progress.accept(1);
    return tallies;
  }
}
