package lab.quarantine.read;

import java.io.Serializable;

/** Where a line starts: its byte offset, and its number, from 1. */
public record LinePosition(long offset, long line) implements Serializable {}
