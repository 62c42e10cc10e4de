package lab.quarantine.validate;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lab.quarantine.read.Fields;
import org.apache.commons.lang3.StringUtils;

/** Recognises a header in the middle of a file, as when two exports were joined. */
final class RepeatedHeaderCheck {

  /** How a record compares with the file's header. */
  enum Match {
    NONE,
    SAME,
    /** It has all names but one, or the file's only name. So it may also be a record. */
    SIMILAR,
    REORDERED
  }

  private final List<String> keys;
  private final long named;
  private final int[] hashes;
  private final int maxLength;

  RepeatedHeaderCheck(List<String> names) {
    keys = names.stream().map(Schema::key).toList();
    named = keys.stream().filter(key -> !key.isEmpty()).distinct().count();
    hashes = names.stream().mapToInt(RepeatedHeaderCheck::hash).sorted().toArray();
    maxLength = 2 * names.stream().mapToInt(String::length).max().orElse(0) + 2;
  }

  Match match(Fields fields) {
    if (!beginsWithAName(fields)) {
      return Match.NONE;
    }
    Set<String> found = new HashSet<>();
    boolean moved = false;
    for (int position = 0; position < fields.size(); position++) {
      String key = Schema.key(StringUtils.defaultString(fields.get(position)));
      if (!key.isEmpty() && keys.contains(key) && found.add(key)) {
        moved |= keys.indexOf(key) != position;
      }
    }
    if (found.size() < Math.max(Math.min(2, named), named - 1)) {
      return Match.NONE;
    }
    if (named == 1) {
      return Match.SIMILAR;
    }
    return moved ? Match.REORDERED : found.size() == named ? Match.SAME : Match.SIMILAR;
  }

  /** Every record is asked this, so it looks at two values only, and allocates nothing. */
  private boolean beginsWithAName(Fields fields) {
    int tried = 0;
    for (int position = 0; position < fields.size() && tried < 2; position++) {
      String text = fields.get(position);
      if (text != null && !text.isEmpty()) {
        if (text.length() <= maxLength && Arrays.binarySearch(hashes, hash(text)) >= 0) {
          return true;
        }
        tried++;
      }
    }
    return false;
  }

  /** A hash that ignores letter case and spaces. */
  private static int hash(String text) {
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      // In ASCII one bit makes a letter lower case, which is far quicker than looking it up.
      int lower = letter < 0x80 ? letter | 0x20 : Character.toLowerCase(letter);
      hash = letter <= ' ' ? hash : 31 * hash + lower;
    }
    return hash;
  }
}
