package dev.linklet.contract.report;

import dev.linklet.core.event.LinkEvent;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What clicks are filed under: a link and the target that it had, so that a retargeted link's
 * clicks go to the right domain.
 *
 * @param address the link's {@code LinkAddress.key}, or an id where that is not known
 * @param url null for a secret link
 */
public record ClickKey(UUID linkId, String address, @Nullable String url) {

  public static ClickKey of(LinkEvent.Subject link) {
    return new ClickKey(
        link.id(),
        link.address() == null ? link.id().toString() : link.address().key(),
        link.url());
  }
}
