package dev.linklet.cli.doctor;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.terminal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What one check found.
 *
 * @param cure null if all is well
 */
record Finding(String check, Level level, String detail, @Nullable String cure) {
  /** Only a failure changes the exit status. */
  enum Level {
    OK,
    WARNING,
    FAILED
  }

  static Finding failed(String check, IOException cause, String cure) {
    return new Finding(
        check, Level.FAILED, requireNonNullElse(cause.getMessage(), cause.toString()), cure);
  }

  /** Scripts read the start of this line. */
  String line() {
    String start = (level == Level.OK ? "ok" : level.name()) + " " + check;
    return Terminal.safe(detail.isEmpty() ? start : start + ": " + detail)
        + (cure == null ? "" : System.lineSeparator() + "  " + cure);
  }
}
