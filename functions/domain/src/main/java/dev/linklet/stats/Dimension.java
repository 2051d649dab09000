package dev.linklet.stats;

/** What people's clicks are broken down by. The names are those of the API. */
public enum Dimension {
  REFERRERS,
  COUNTRIES,
  DEVICES,
  BROWSERS,
  SYSTEMS
}
