package dev.linklet.cli.imports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.core.code.Domains;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a row's domain if the service lists it. The links of one other host may go to the default
 * domain, if it gets no links of its own.
 */
final class ServiceDomains {
  private final Domains domains;

  /** The host whose codes go to the default domain. */
  private @Nullable String onDefault;

  private @Nullable String firstUnlisted;

  ServiceDomains(List<String> hosts) {
    this.domains = new Domains(hosts.get(0), hosts.subList(1, hosts.size()));
  }

  void requireListed(@Nullable String host) {
    domains.named(host);
  }

  /** Refuses codes of two hosts on one domain, where one's address could open the other's link. */
  void place(ObjectNode link) {
    JsonNode given = link.path("domain");
    String host = domains.defaultHost();
    if (given.isTextual()) {
      try {
        String further = domains.named(given.asText());
        link.put("domain", further);
        if (further != null) {
          return;
        }
      } catch (Refusal unlisted) {
        link.remove("domain");
        host = Values.cut(given.asText().toLowerCase(Locale.ROOT), 253);
        firstUnlisted = requireNonNullElse(firstUnlisted, host);
      }
    }
    if (link.hasNonNull("code")) {
      claimDefault(host);
    }
  }

  private void claimDefault(String host) {
    if (onDefault != null && !onDefault.equals(host)) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "Nothing was imported. The links of %s and of %s would land on one domain, where an address of one could open a link of the other. List the hosts in %s, or pass --domain %s to put all links there."
              .formatted(onDefault, host, Domains.SETTING, domains.defaultHost()));
    }
    onDefault = host;
  }

  /** What the user should know of the links that were placed. */
  Optional<String> notice() {
    return Optional.ofNullable(firstUnlisted)
        .map(
            host ->
                "%s is not in %s, so its links go to the default domain, %s."
                    .formatted(host, Domains.SETTING, domains.defaultHost()));
  }
}
