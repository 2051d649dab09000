package dev.linklet.features.migrations;

/**
 * The one list of what links from earlier releases must be given, in the order in which it is done.
 * The table records the number of the last one that has ended, so new ones go at the end.
 */
public enum Migration {
  /** Enters each tag in the index. */
  TAGS,

  /** Enters tags again in their composed Unicode form. */
  COMPOSED_TAGS,

  /** Gives each link that may have been printed a hold on its code. */
  CODE_HOLDS,

  /** Copies the links and their tallies into the click files, and derives the totals from those. */
  CLICK_FILES,
  /** Removes the tallies, once the files are seen to have them. */
  TALLY_REMOVAL;

  /** From 1. */
  @SuppressWarnings("EnumOrdinal") // The order is the list.
  public int number() {
    return ordinal() + 1;
  }
}
