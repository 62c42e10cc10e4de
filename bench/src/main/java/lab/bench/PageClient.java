package lab.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.regex.Pattern;

/** Makes the calls that the lab's page makes, without a browser. */
final class PageClient {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final URI address;

  /** It takes the address from the screen of {@code lab}. */
  PageClient(TimedProcess lab) throws IOException, InterruptedException {
    address = URI.create(lab.find(Pattern.compile("http://127\\.0\\.0\\.1:\\d+/[\\w-]+/")));
  }

  /** Receives the verdicts from now on, as an open tab does. */
  void follow() {
    http.sendAsync(
        HttpRequest.newBuilder(address.resolve("events")).build(), BodyHandlers.discarding());
  }

  String call(String name, String json) throws IOException, InterruptedException {
    HttpResponse<String> reply =
        http.send(
            HttpRequest.newBuilder(address.resolve(name))
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build(),
            BodyHandlers.ofString());
    if (reply.statusCode() != 200) {
      throw new IOException(name + " " + json + " was answered with " + reply.body());
    }
    return reply.body();
  }
}
