package lab.harness.data;

import java.util.List;

/** What the generator put in a file of orders with notes. */
public record NotesKey(List<Entry> rows) implements Listing {}
