package dev.linklet.contract.report;

/** What people's clicks are broken down by. The names are those of the API. */
public enum Dimension {
  REFERRERS,
  COUNTRIES,
  DEVICES,
  BROWSERS,
  SYSTEMS,
  /** Only the clicks that met a rule have a name here. The rest are the default's. */
  RULES
}
