package dev.linklet.core.link;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;

/** Tells one of many things from all others: the {@code number}th that one writer numbered. */
public record Serial(String writer, long number) {

  public Serial {
    if (!Values.isAscii(writer, 16, "")) {
      throw Refusal.invalid("writer", "must be 1 to 16 letters or digits");
    }
  }
}
