package lab.quarantine.value;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Stream;
import lab.quarantine.value.SpellingClue.Convention;

/** How often each clue occurs in one column of a file, and so how the column is read. */
public final class SpellingCounts implements Serializable {
  private static final long serialVersionUID = 1;

  /** So one mistyped 13/01/2026 does not make a whole column of monthly dates day-first. */
  private static final int MAX_AMBIGUOUS_PER_PROOF = 4;

  private final long[] counts = new long[SpellingClue.values().length];

  public void add(SpellingClue clue) {
    counts[clue.ordinal()]++;
  }

  public void addAll(SpellingCounts other) {
    Arrays.setAll(counts, i -> counts[i] + other.counts[i]);
  }

  /**
   * A value with one meaning is read if its convention is the column's more frequent one. A value
   * with two meanings is read only if the column proves one convention, and never shows the other.
   */
  public Convention reading(SpellingClue clue) {
    long usThousands = count(SpellingClue.US_THOUSANDS);
    long europeanThousands = count(SpellingClue.EUROPEAN_THOUSANDS);
    long us = count(SpellingClue.US) + usThousands;
    long european = count(SpellingClue.EUROPEAN) + europeanThousands;
    long usProofs = european == 0 ? us : 0;
    long europeanProofs = us == 0 ? european : 0;
    // A decimal comma does not prove that 1.250 has a thousands point. Only 1.234,5 does.
    long usThousandsProofs = Math.min(usProofs, usThousands);
    long europeanThousandsProofs = Math.min(europeanProofs, europeanThousands);
    return switch (clue) {
      case US, US_THOUSANDS ->
          european == 0 || us > european ? Convention.US : Convention.UNSETTLED;
      case EUROPEAN, EUROPEAN_THOUSANDS ->
          us == 0 || european > us ? Convention.EUROPEAN : Convention.UNSETTLED;
      case EITHER_DATE -> proven(clue, usProofs, europeanProofs);
      case POINT_USUALLY_DECIMAL ->
          european == 0 ? Convention.US : proven(clue, 0, europeanThousandsProofs);
      case POINT_EITHER -> proven(clue, usProofs, europeanThousandsProofs);
      case POINT_NOT_DECIMAL -> proven(clue, 0, europeanThousandsProofs);
      case COMMA_EITHER -> proven(clue, usThousandsProofs, europeanProofs);
      case COMMA_NOT_DECIMAL -> proven(clue, usThousandsProofs, 0);
    };
  }

  /** Whether any value counted here is read in one way by {@code a}, and another by {@code b}. */
  public boolean isReadDifferently(SpellingCounts a, SpellingCounts b) {
    return Stream.of(SpellingClue.values())
        .anyMatch(clue -> count(clue) > 0 && a.reading(clue) != b.reading(clue));
  }

  private Convention proven(SpellingClue clue, long usProofs, long europeanProofs) {
    long proofs = Math.max(usProofs, europeanProofs);
    if (proofs == 0 || count(clue) > MAX_AMBIGUOUS_PER_PROOF * proofs) {
      return Convention.UNSETTLED;
    }
    return usProofs > 0 ? Convention.US : Convention.EUROPEAN;
  }

  private long count(SpellingClue clue) {
    return counts[clue.ordinal()];
  }
}
