package dev.linklet.cli.client;

/** What to tell someone whose input does not fit into memory. */
public final class Heap {
  public static final String CURE = "Give Java more, as in JAVA_TOOL_OPTIONS=-Xmx4g";

  private Heap() {}

  public static long megabytes() {
    return Runtime.getRuntime().maxMemory() >> 20;
  }
}
