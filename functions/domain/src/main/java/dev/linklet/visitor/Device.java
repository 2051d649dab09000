package dev.linklet.visitor;

import java.util.Locale;
import java.util.Set;

/** What a rule can ask of a visitor's device. A phone is two of these, and a script none. */
public enum Device {
  IOS,
  ANDROID,
  /** Any phone or tablet. */
  MOBILE,
  DESKTOP;

  private static final Set<Device> APPLE = Set.of(IOS, MOBILE);
  private static final Set<Device> GOOGLE = Set.of(ANDROID, MOBILE);

  public static Set<Device> of(String userAgent) {
    String agent = userAgent.toLowerCase(Locale.ROOT);
    // These name the other two systems as well.
    if (hasAny(agent, "windows phone", "kaios")) {
      return Set.of(MOBILE);
    }
    if (agent.contains("android")) {
      return GOOGLE;
    }
    // An iPad calls itself a Mac, but an app on it still gives itself away.
    if (hasAny(agent, "iphone", "ipad", "ipod", "crios/", "fxios/", "edgios/")
        || (agent.contains("macintosh") && agent.contains("mobile/"))) {
      return APPLE;
    }
    if (hasAny(agent, "windows nt", "macintosh")) {
      return Set.of(DESKTOP);
    }
    if (hasAny(agent, "mobi", "tablet", "phone", "opera mini", "silk/")) {
      return Set.of(MOBILE);
    }
    return agent.contains("x11") ? Set.of(DESKTOP) : Set.of();
  }

  private static boolean hasAny(String agent, String... words) {
    for (String word : words) {
      if (agent.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
