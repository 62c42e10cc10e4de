package lab.instructor;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that decides the grading data. */
final class GradingSeed {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the grading data. Default: a new one, which is recorded.")
  private @Nullable Long given;

  @Nullable Long given() {
    return given;
  }

  long givenOrNew() {
    return given == null ? new SecureRandom().nextLong(1_000_000_000_000L) : given;
  }
}
