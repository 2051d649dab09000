package dev.linklet.contract.files;

import dev.linklet.platform.text.Values;

/** The sets of Parquet files. Each has its own folder, and a record that lists its columns. */
public enum Dataset {
  CLICKS(ClickRow.class, true),
  TARGETS(TargetRow.class, true),
  TALLIES(TallyRow.class, true),
  COUNTED(CountedRow.class, true),
  LINKS(LinkRow.class, false),
  TOTALS(TotalRow.class, false),
  RELEASED(ReleasedRow.class, false);

  private final Class<? extends Record> row;
  private final boolean byDay;

  Dataset(Class<? extends Record> row, boolean byDay) {
    this.row = row;
    this.byDay = byDay;
  }

  public Class<? extends Record> row() {
    return row;
  }

  /** Whether its rows are filed under the UTC day of their {@code time}. */
  public boolean isByDay() {
    return byDay;
  }

  /** The folder of the rows that have not been folded yet. */
  public String recentFolder() {
    return this + "/recent/";
  }

  /**
   * The folder of the folded rows. A set that is by day has a folder such as {@code day=2030-06-01}
   * in it for each.
   */
  public String foldedFolder() {
    return this + (byDay ? "/" : "/all/");
  }

  /** Its name in folders, SQL and Glue. */
  @Override
  public String toString() {
    return Values.spelling(this);
  }
}
