package lab.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;

/** What somebody at the explorer or at a drill waits for. The time to draw is not included. */
record PageWaits(Workspace space, Timing stock) {
  private static final int MILLIS_TO_LOOK_AROUND = 10_000;
  private static final int QUESTIONS = 30;
  private static final String PARTNER =
      "order_id STRING, customer_id STRING, product_id STRING, qty INT, order_ts TIMESTAMP, status STRING, channel STRING";

  void explorerAndDrills() throws Exception {
    for (int rows : new int[] {6_000, 60_000, 600_000}) {
      Path file = space.data(rows).resolve("partner/orders.csv");
      try (TimedProcess lab =
          TimedProcess.inTerminal(
              space.lab(), "./lab explore '" + file + "' --schema '" + PARTNER + "'")) {
        PageClient page = new PageClient(lab);
        Random random = new Random(rows);
        page.call("explore", controls(random));
        Thread.sleep(MILLIS_TO_LOOK_AROUND);
        show(
            "A change in the explorer, %,d rows".formatted(rows),
            lab,
            () -> page.call("explore", controls(random)));
        if (rows == 6_000) {
          show(
              "A drill's answer",
              lab,
              () ->
                  page.call("solve", "{\"seed\":" + random.nextInt(1_000_000) + ",\"choice\":0}"));
        }
      }
    }
  }

  private static String controls(Random random) {
    return """
        {"dataset":0,"mode":"%s","action":"%s","columns":%s,"filter":"NONE","prunes":%s,"caches":%s,
        "hasCorruptColumn":%s,"checksHeader":false,"isMultiLine":false,"infers":false}"""
        .formatted(
            List.of("PERMISSIVE", "DROPMALFORMED", "FAILFAST").get(random.nextInt(3)),
            List.of("COUNT", "SHOW", "WRITE").get(random.nextInt(3)),
            List.of("[0]", "[0,3]", "[0,1,2,3,4,5,6]").get(random.nextInt(3)),
            random.nextInt(4) > 0,
            random.nextInt(4) == 0,
            random.nextBoolean());
  }

  private void show(String wait, TimedProcess lab, Callable<String> question) throws Exception {
    Timing timing =
        Timing.medianOf(
            QUESTIONS,
            () -> {
              lab.restart();
              question.call();
              return lab.timing();
            });
    Workspace.report(wait, timing, Workspace.ratio(timing, stock, "stock"));
  }
}
