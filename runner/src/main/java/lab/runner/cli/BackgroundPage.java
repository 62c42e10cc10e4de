package lab.runner.cli;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import lab.runner.page.Browser;
import lab.runner.page.PageServer;
import lab.runner.watch.PageAccess;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The watch screen's page. It starts beside the first run, and the screen works without it. */
final class BackgroundPage implements PageAccess, AutoCloseable {
  private final CompletableFuture<PageServer> server;
  private final CompletableFuture<@Nullable String> status;

  BackgroundPage(IOSupplier<PageServer> start) {
    server = CompletableFuture.supplyAsync(start.asSupplier(), work -> new Thread(work).start());
    status =
        server.handle(
            (started, failure) ->
                failure == null
                    ? started.address().toString()
                    : "none. " + ExceptionUtils.getRootCause(failure).getMessage());
  }

  @Override
  public Optional<String> status() {
    return Optional.ofNullable(status.getNow(null));
  }

  @Override
  public String open() {
    return server
        .thenApply(started -> Browser.open(started.oneTimeAddress()))
        .exceptionally(failure -> "The page could not start. Everything else works without it.")
        .join();
  }

  @Override
  public void close() {
    server.thenAccept(PageServer::close);
  }
}
