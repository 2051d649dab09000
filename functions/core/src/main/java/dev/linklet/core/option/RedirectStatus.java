package dev.linklet.core.option;

import dev.linklet.platform.fault.Refusal;
import java.util.stream.Stream;

/** The HTTP status with which a link redirects. */
public enum RedirectStatus {
  FOUND(302),
  TEMPORARY(307),
  MOVED(301),
  PERMANENT(308);

  private final int code;

  RedirectStatus(int code) {
    this.code = code;
  }

  public static RedirectStatus of(int code) {
    return Stream.of(values())
        .filter(status -> status.code == code)
        .findAny()
        .orElseThrow(() -> Refusal.invalid("redirectStatus", "must be 302, 307, 301 or 308"));
  }

  public int code() {
    return code;
  }

  /** Whether browsers may keep the redirect, and so stop asking. */
  public boolean isPermanent() {
    return this == MOVED || this == PERMANENT;
  }

  @Override
  public String toString() {
    return Integer.toString(code);
  }
}
