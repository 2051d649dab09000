package dev.linklet.core.link;

import dev.linklet.platform.fault.Refusal;
import java.util.UUID;

/** A link's place in its campaign, by which the campaign counts it once. */
public record Member(UUID campaignId, Serial serial) {
  /** Reads what {@link #toString} wrote. */
  public static Member parse(String text) {
    String[] parts = text.split("\\.", 3);
    try {
      return new Member(
          UUID.fromString(parts[0]), new Serial(parts[1], Integer.parseUnsignedInt(parts[2])));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw Refusal.invalid("member", "must be CAMPAIGN.WRITER.NUMBER");
    }
  }

  @Override
  public String toString() {
    return campaignId + "." + serial.writer() + "." + serial.number();
  }
}
