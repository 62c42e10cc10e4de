package lab.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import lab.runner.course.MarkedSource;
import org.junit.jupiter.api.Test;

class MarkedSourceTest {
  private final MarkedSource source =
      new MarkedSource(
          """
          class A {
            String one() {
              // TASK 1: name the price.
              return price("$1\\\\");
              // END
            }

            // SOLUTION ONLY
            String price(String text) { return text; }
            // END
          }
          """);

  @Test
  void theStubHasATodoAndNoTraceOfTheSolution() {
    assertEquals(
        """
        class A {
          String one() {
            // TODO: name the price.
            throw new Todo();
          }
        }
        """,
        source.stub());
  }

  @Test
  void theReferenceHasTheCodeAndNoMarker() {
    assertEquals(
        """
        class A {
          String one() {
            return price("$1\\\\");
          }

          String price(String text) { return text; }
        }
        """,
        source.reference());
  }
}
