package dev.linklet.core.link;

import dev.linklet.platform.fault.Refusal;
import java.util.regex.Pattern;

/** Tells one of many things from all others: the {@code number}th that one writer numbered. */
public record Serial(String writer, long number) {
  private static final Pattern WRITER = Pattern.compile("[A-Za-z0-9]{1,16}");

  public Serial {
    if (!WRITER.matcher(writer).matches()) {
      throw Refusal.invalid("writer", "must be 1 to 16 letters or digits");
    }
  }
}
