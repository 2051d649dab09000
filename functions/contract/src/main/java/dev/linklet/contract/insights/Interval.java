package dev.linklet.contract.insights;

/** The length of each period of a series. A week begins on Monday. */
public enum Interval {
  HOUR,
  DAY,
  WEEK,
  MONTH
}
