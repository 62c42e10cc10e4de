package lab.runner.cli;

import lab.harness.text.LabError;
import picocli.CommandLine.Option;

/** The option of the commands that serve the page. */
final class PortOption {
  private static final int MAX_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Serve the page on this port. Default: any free one.")
  private int port;

  /** 0 stands for any free port. */
  int port() {
    if (port < 0 || port > MAX_PORT) {
      throw new LabError("--port is " + port + ", and must be from 1 to " + MAX_PORT + ".");
    }
    return port;
  }
}
