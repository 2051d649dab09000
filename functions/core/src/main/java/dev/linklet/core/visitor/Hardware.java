package dev.linklet.core.visitor;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a visitor's agent runs on. Statistics count by the form, and rules ask for a {@link Device}.
 */
public record Hardware(Form form, @Nullable Device system) {
  /** The spellings are those of the statistics. */
  public enum Form {
    PHONE,
    TABLET,
    DESKTOP,
    UNKNOWN
  }

  public static Hardware of(String userAgent) {
    String agent = userAgent.toLowerCase(Locale.ROOT);
    // These name the other two systems as well.
    if (hasAny(agent, "windows phone", "kaios")) {
      return new Hardware(Form.PHONE, null);
    }
    if (agent.contains("android")) {
      return new Hardware(
          agent.contains("mobi") && !agent.contains("tablet") ? Form.PHONE : Form.TABLET,
          Device.ANDROID);
    }
    // An iPad calls itself a Mac, but an app on it still gives itself away.
    if (hasAny(agent, "iphone", "ipad", "ipod", "crios/", "fxios/", "edgios/")
        || (agent.contains("macintosh") && agent.contains("mobile/"))) {
      return new Hardware(
          hasAny(agent, "ipad", "macintosh") ? Form.TABLET : Form.PHONE, Device.IOS);
    }
    if (hasAny(agent, "windows nt", "macintosh")) {
      return new Hardware(Form.DESKTOP, null);
    }
    if (hasAny(agent, "tablet", "silk/")) {
      return new Hardware(Form.TABLET, null);
    }
    if (hasAny(agent, "mobi", "phone", "opera mini")) {
      return new Hardware(Form.PHONE, null);
    }
    return new Hardware(agent.contains("x11") ? Form.DESKTOP : Form.UNKNOWN, null);
  }

  /** Mobile or desktop; null for a script. */
  public @Nullable Device size() {
    return form == Form.UNKNOWN ? null : form == Form.DESKTOP ? Device.DESKTOP : Device.MOBILE;
  }

  /** All that a rule may call it. */
  public Set<Device> devices() {
    Device size = size();
    return size == null ? Set.of() : system == null ? Set.of(size) : Set.of(size, system);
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
