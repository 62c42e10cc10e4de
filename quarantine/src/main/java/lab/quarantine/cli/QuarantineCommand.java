package lab.quarantine.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import lab.quarantine.Contract;
import lab.quarantine.Outcome;
import lab.quarantine.Refusal;
import lab.quarantine.draft.ContractDraft;
import lab.quarantine.message.BadInput;
import lab.quarantine.output.TableFormat;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The job's command line. It loads no Spark class until it is called. */
@Command(
    name = "quarantine",
    description = {
      "Write the records of CSV files to a clean table or a quarantine.",
      "With no --schema, print a draft contract for the first file."
    },
    preprocessor = QuarantineCommand.ExpandContracts.class,
    sortOptions = false,
    sortSynopsis = false,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:published, or printed a draft",
      "1:failed",
      "2:wrong usage or bad input",
      "3:over the reject rate, or no records: see DIR/rejected-run"
    },
    footer = {
      "%n\"@FILE\" stands for the arguments that are saved in FILE.",
      "%nExamples:",
      "./lab quarantine data/partner/orders.csv",
      "./lab quarantine data/partner/orders.csv \"@quarantine/partner.job\" --out out"
    })
public final class QuarantineCommand implements Callable<Integer> {
  private static final int EXIT_REJECTED = 3;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "CSV files, plain or compressed.")
  private List<String> files;

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "The columns, as in \"id STRING NOT NULL, qty INT\".")
  private @Nullable String schema;

  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "A column to skip. \"\" skips those that have no name.")
  private List<String> ignored = new ArrayList<>();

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
      description =
          "header, sep, quote, escape, comment, multiLine, encoding, locale, timeZone, nullValue, trim or keepTotals.")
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
      description = "A new folder, or one that this job wrote.")
  private @Nullable String out;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private QuarantineCommand() {}

  /**
   * The entry point for spark-submit and the lab. The help shows the name in {@code lab.command}.
   */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    var command = new CommandLine(new QuarantineCommand());
    // ExpandContracts reads each @FILE instead.
    command.setExpandAtFiles(false);
    command.setCommandName(System.getProperty("lab.command", "quarantine"));
    command.setParameterExceptionHandler(
        (usage, given) -> {
          command.getErr().println(WordUtils.wrap(usage.getMessage(), 80));
          command.getErr().println("For the arguments, add --help.");
          return ExitCode.USAGE;
        });
    return command;
  }

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    try {
      return schema == null ? printDraft() : run(contract(schema));
    } catch (Refusal | BadInput refusal) {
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

  private int run(Contract contract) throws IOException {
    if (out == null) {
      throw new Refusal("Add --out DIR, the folder for the tables and the report.");
    }
    Ansi ansi = spec.commandLine().getColorScheme().ansi();
    PrintWriter stdout = spec.commandLine().getOut();
    Outcome outcome;
    try (var bar = new ProgressBar(stdout, ansi.enabled());
        var session = JobSession.start(master)) {
      outcome = session.job(contract).as(format).onProgress(bar::show).run(files, out);
    }
    boolean published = outcome instanceof Outcome.Published;
    // Only the verdict goes through picocli's markup, since the rest quotes the user's files.
    String[] summary = outcome.summary().split("\n", 2);
    stdout.println(ansi.string((published ? "@|bold,green " : "@|bold,red ") + summary[0] + "|@"));
    summary[1].lines().forEach(stdout::println);
    stdout.flush();
    return published ? ExitCode.OK : EXIT_REJECTED;
  }

  private int printDraft() throws IOException {
    if (!rules.isEmpty() || !formats.isEmpty()) {
      throw new Refusal("--rule and --format need --schema. Leave them out to get a draft of one.");
    }
    Map<String, String> given = contract("").options();
    PrintWriter stdout = spec.commandLine().getOut();
    ContractDraft.of(files.get(0), given, ignored, JobSession.hadoopSettings())
        .lines()
        .forEach(stdout::println);
    stdout.flush();
    if (out != null) {
      // A script that gave --out must not take exit code 0 for a published table.
      throw new Refusal("Nothing was published, because there is no --schema. Above is a draft.");
    }
    return ExitCode.OK;
  }

  private Contract contract(String ddl) {
    Contract contract = Contract.of(ddl).maxRejectRate(maxRejectRate);
    for (String column : ignored) {
      contract = contract.ignore(column);
    }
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

  /** Replaces each {@code @FILE} by its arguments, before any argument is parsed. */
  static final class ExpandContracts implements CommandLine.IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
      List<String> given = new ArrayList<>(args);
      Collections.reverse(given);
      try {
        List<String> expanded = ContractFile.expand(given);
        Collections.reverse(expanded);
        args.clear();
        args.addAll(expanded);
        return false;
      } catch (Refusal refusal) {
        throw new ParameterException(command.commandLine(), refusal.getMessage());
      }
    }
  }

  /** Reads {@code --as} in any letter case. */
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
