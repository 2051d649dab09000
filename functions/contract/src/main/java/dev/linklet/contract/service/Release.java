package dev.linklet.contract.service;

import dev.linklet.platform.text.Resources;

/** The release that this code belongs to. */
public final class Release {
  /** The build writes it. */
  public static final String VERSION = Resources.read("/linklet-version.txt").strip();

  private Release() {}
}
