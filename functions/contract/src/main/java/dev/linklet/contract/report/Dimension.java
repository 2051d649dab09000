package dev.linklet.contract.report;

/** What people's clicks are broken down by. The names are those of the API. */
public enum Dimension {
  REFERRERS,
  COUNTRIES,
  DEVICES,
  BROWSERS,
  SYSTEMS,
  /** Tallies hold only the clicks that met a rule. The rest are the default's. */
  RULES
}
