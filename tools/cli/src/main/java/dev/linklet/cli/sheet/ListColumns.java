package dev.linklet.cli.sheet;

import dev.linklet.contract.csv.Csv;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list's own columns, without those that Linklet added to it in an earlier pass. */
public final class ListColumns {
  /** What a merge file adds. */
  public static final List<String> MERGE = List.of("shortUrl", "error");

  /** What a campaign's results add. */
  public static final List<String> RESULTS =
      List.of("externalId", "shortUrl", "status", "clicks", "firstClickAt", "lastClickAt");

  private final Shape list;
  private final List<Integer> own;

  public ListColumns(Shape list) {
    this.list = list;
    this.own =
        IntStream.range(0, list.columns().size())
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    for (List<String> added : List.of(MERGE, RESULTS)) {
      int start = Collections.indexOfSubList(list.header(), added);
      own.removeIf(column -> start >= 0 && column >= start && column < start + added.size());
    }
  }

  public Shape followedBy(List<String> added) {
    return list.with(
        Stream.concat(own.stream().map(list.columns()::get), added.stream().map(Shape.Column::of))
            .toList());
  }

  /** A row's own cells, without the apostrophes that guard formulas, and then the added ones. */
  public List<String> row(List<String> cells, List<String> added) {
    return Stream.concat(
            own.stream().map(i -> i < cells.size() ? Csv.unguard(cells.get(i)) : ""),
            added.stream())
        .toList();
  }
}
