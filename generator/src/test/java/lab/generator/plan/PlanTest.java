package lab.generator.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import lab.harness.text.LabError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
  @Test
  void faultsScaleWithTheRows() {
    assertEquals(
        new FaultCounts(440_000, 60_000, 60_000, 50_000, 30_000, 70_000, 45_000),
        FaultCounts.scaled(6_000_000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10   | 440 | 60  | --rows is 10, but it takes at least 200",
        "6000 | 0   | 60  | --broken is 0, but it takes at least 10",
        "6000 | 440 | 0   | --bad-quantity is 0, but it takes at least 1",
        "6000 | 440 | 400 | --bad-quantity and --bad-timestamp add up to 460",
        "600  | 440 | 60  | The faults add up to 635, which leaves no clean row among 600"
      })
  void impossibleNumbersAreRefusedWithTheReason(int rows, int broken, int words, String reason) {
    FaultCounts counts = new FaultCounts(broken, words, 60, 50, 30, 70, 45);
    String message = assertThrows(LabError.class, () -> new Plan(1, rows, counts)).getMessage();
    assertTrue(message.startsWith(reason), message);
  }
}
