package lab.quarantine;

import java.io.Serializable;

/** Where a line starts: its byte offset, and its number, from 1. */
record Position(long offset, long line) implements Serializable {}
