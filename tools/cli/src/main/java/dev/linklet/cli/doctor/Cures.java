package dev.linklet.cli.doctor;

/** What to do about each kind of failure. */
final class Cures {
  static final String HEALTH =
      "Check LINKLET_URL. A 503 means that DynamoDB cannot be reached: look for StoreErrors in the"
          + " shorten function's log.";

  static final String WRITE =
      "The key needs the write scope. If the host lists refuse the target, name another with"
          + " --target or SMOKE_TARGET.";
  static final String REDIRECT =
      "Look for errors in the redirect function's log, and check that nothing in front of the API"
          + " caches its answers.";
  static final String BUTTON_PAGE =
      "A service before release 3.0 redirects at once: upgrade it. Otherwise check that whatever is"
          + " in front of the API passes User-Agent on and caches nothing.";
  static final String PRESS =
      "Look for errors in the redirect function's log, and check that whatever is in front of the"
          + " API passes POST requests on.";
  static final String IMAGE =
      "Check that whatever is in front of the functions passes binary answers on. A REST API needs"
          + " image/png among its binary media types.";
  static final String ODD_CODE =
      "Something in front of the functions changes paths. Until that is mended, keep + and"
          + " characters outside ASCII out of your codes.";
  static final String SPEED =
      "Run this again, in case the functions were starting. If it stays slow, look at the Throttles"
          + " and CacheMisses metrics. A new account's Lambda quota for concurrent executions may"
          + " be only 10.";
  static final String DOMAIN =
      "Check that its DNS record leads to the distribution and that the certificate covers it. A"
          + " new record can take some minutes.";
  static final String CLICK =
      "Check the log subscription's DeliveryErrors metric, the UncountedClicks and ClickLag alarms,"
          + " and that the redirect function's log format is text with no level.";

  private Cures() {}
}
