package dev.linklet.cli.imports.shlink;

import dev.linklet.cli.command.Heap;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Ends the reading of a list that has no end, or that would not fit into memory. */
final class ShlinkBudget {
  private static final int MOST_PAGES = 5000;
  private static final Duration LONGEST = Duration.ofHours(1);

  private final InstantSource clock;
  private final Instant deadline;
  private final long mostBytes;
  private int pages;
  private long bytes;

  ShlinkBudget(InstantSource clock, long heapBytes) {
    this.clock = clock;
    this.deadline = clock.instant().plus(LONGEST);
    this.mostBytes = heapBytes / 4;
  }

  /** Counts one page, which says how many there are. */
  void spend(int pageBytes, int announcedPages) throws IOException {
    pages++;
    if (Math.max(pages, announcedPages) > MOST_PAGES) {
      throw new IOException("The list is over the limit of " + MOST_PAGES + " pages");
    }
    spend(pageBytes);
  }

  /** Counts any answer that is kept. */
  void spend(int answerBytes) throws IOException {
    bytes += answerBytes;
    if (bytes > mostBytes) {
      throw new IOException(
          "The list is over the limit of "
              + (mostBytes >> 20)
              + " MB, a quarter of Java's memory. "
              + Heap.CURE);
    }
    if (clock.instant().isAfter(deadline)) {
      throw new IOException(
          "Reading the list took longer than the limit of " + LONGEST.toMinutes() + " minutes");
    }
  }
}
