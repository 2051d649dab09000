package dev.linklet.rig;

import java.util.List;
import java.util.stream.Stream;

/** For cases that share a set-up which is too slow to repeat for each. */
public final class Cases {
  private Cases() {}

  /** A case on each line, with bars between its values. */
  public static List<List<String>> of(String table) {
    return table
        .lines()
        .map(line -> Stream.of(line.split("\\|", -1)).map(String::strip).toList())
        .toList();
  }
}
