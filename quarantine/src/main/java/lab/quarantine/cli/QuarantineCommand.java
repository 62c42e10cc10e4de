package lab.quarantine.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import lab.quarantine.Contract;
import lab.quarantine.Outcome;
import lab.quarantine.Refusal;
import lab.quarantine.output.TableFormat;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.text.WordUtils;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The job's command line. It loads no Spark class until it is called. */
@Command(
    name = "quarantine",
    description = "Sort the records of CSV files into a clean table and a quarantine.",
    sortOptions = false,
    sortSynopsis = false,
    showAtFileInUsageHelp = true,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:published",
      "1:failed",
      "2:wrong usage or bad input",
      "3:over the reject rate, or no records: see DIR/rejected-run"
    },
    footer = {
      "%nExample:",
      "./lab quarantine data/partner/orders.csv \"@quarantine/partner.job\" --out out"
    })
public final class QuarantineCommand implements Callable<Integer> {
  private static final int EXIT_REJECTED = 3;

  private final Function<String, SparkSession> onMaster;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "CSV files, plain or .gz.")
  private List<String> files;

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      required = true,
      description = "The columns, as in \"id STRING NOT NULL, qty INT\".")
  private String schema;

  @Option(
      names = "--rule",
      paramLabel = "NAME=SQL",
      description = "What must be true of a row, as in%n\"POSITIVE=qty > 0\".")
  private List<String> rules = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "COLUMN=PATTERN",
      description = "How a date or number is spelled, as in \"day=dd-MMM-yy\".")
  private List<String> formats = new ArrayList<>();

  @Option(
      names = "--option",
      paramLabel = "KEY=VALUE",
      description = "header, sep, encoding, locale, timeZone, nullValue or trim.")
  private List<String> options = new ArrayList<>();

  @Option(
      names = "--max-reject-rate",
      paramLabel = "R",
      description = "Publish nothing if a greater share is rejected. Default: ${DEFAULT-VALUE}.")
  private double maxRejectRate = Contract.DEFAULT_MAX_REJECT_RATE;

  @Option(
      names = "--as",
      paramLabel = "parquet|csv|json",
      converter = FormatName.class,
      description = "The tables' format. Default: parquet.")
  private TableFormat format = TableFormat.PARQUET;

  @Option(
      names = "--master",
      paramLabel = "URL",
      description = "Spark's master. Default: local[*].")
  private @Nullable String master;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "A new folder, or one that this job wrote.")
  private String out;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  /** A command that gets its session from {@code onMaster}, given the master's URL. */
  public QuarantineCommand(Function<String, SparkSession> onMaster) {
    this.onMaster = onMaster;
  }

  /**
   * The entry point for spark-submit and the lab. The help shows the name in {@code lab.command}.
   */
  public static void main(String[] args) {
    var command = new CommandLine(new QuarantineCommand(JobSession::on));
    System.exit(
        command.setCommandName(System.getProperty("lab.command", "quarantine")).execute(args));
  }

  @Override
  public Integer call() {
    Ansi ansi = spec.commandLine().getColorScheme().ansi();
    PrintWriter stdout = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    try {
      Contract contract = contract();
      Outcome outcome;
      try (var bar = new ProgressBar(stdout, ansi.enabled());
          var session = JobSession.start(onMaster, master)) {
        outcome = session.job(contract).as(format).onProgress(bar::show).run(files, out);
      }
      boolean published = outcome instanceof Outcome.Published;
      // Only the verdict goes through picocli's markup, since the rest quotes the user's files.
      String[] summary = outcome.summary().split("\n", 2);

      stdout.println(
          ansi.string((published ? "@|bold,green " : "@|bold,red ") + summary[0] + "|@"));
      summary[1].lines().forEach(stdout::println);
      stdout.flush();
      return published ? ExitCode.OK : EXIT_REJECTED;
    } catch (Refusal refusal) {
      err.println(WordUtils.wrap(refusal.getMessage(), 80));
      return ExitCode.USAGE;
    } catch (ParameterException usage) {
      throw usage;
    } catch (Exception failure) {
      LoggerFactory.getLogger(QuarantineCommand.class).error("The run failed", failure);
      String cause = ExceptionUtils.getRootCauseMessage(failure).lines().findFirst().orElse("");
      err.println(WordUtils.wrap("The run failed, and published nothing. " + cause, 80));
      return ExitCode.SOFTWARE;
    }
  }

  private Contract contract() {
    Contract contract = Contract.of(schema).maxRejectRate(maxRejectRate);
    for (String[] rule : pairs("--rule", rules)) {
      contract = contract.rule(rule[0].strip(), rule[1].strip());
    }
    for (String[] pattern : pairs("--format", formats)) {
      contract = contract.format(pattern[0].strip(), pattern[1]);
    }
    for (String[] option : pairs("--option", options)) {
      contract = contract.option(option[0].strip(), option[1]);
    }
    return contract;
  }

  /** Not picocli's map options, which keep only the last of two rules that share a name. */
  private List<String[]> pairs(String flag, List<String> arguments) {
    for (String argument : arguments) {
      if (!argument.contains("=")) {
        String label = spec.findOption(flag).paramLabel();
        throw new ParameterException(
            spec.commandLine(), flag + " takes " + label + ", but was given: " + argument);
      }
    }
    return arguments.stream().map(argument -> argument.split("=", 2)).toList();
  }

  /** Reads {@code --as} in any letter case, whatever the parent command's settings. */
  static final class FormatName implements CommandLine.ITypeConverter<TableFormat> {
    @Override
    public TableFormat convert(String name) {
      try {
        return TableFormat.valueOf(name.toUpperCase(Locale.ROOT));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException("expected parquet, csv or json, but found " + name);
      }
    }
  }
}
