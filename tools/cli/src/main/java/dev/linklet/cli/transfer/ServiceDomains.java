package dev.linklet.cli.transfer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.code.Domains;
import dev.linklet.contract.service.DomainList;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a row's domain if the service lists it. Any other link goes to the default domain. */
final class ServiceDomains {
  private static final int MOST_NAMED = 5;

  private final Domains domains;
  private final Consumer<String> tell;
  private final Set<String> named = new HashSet<>();

  /** {@code tell} hears of the first few hosts that are not listed, once each. */
  ServiceDomains(DomainList list, Consumer<String> tell) {
    List<String> hosts = list.domains().stream().map(DomainList.Domain::domain).toList();
    this.domains = new Domains(hosts.get(0), hosts.subList(1, hosts.size()));
    this.tell = tell;
  }

  void requireListed(@Nullable String host) {
    domains.named(host);
  }

  /** Gives the host that the link had to leave, if any. */
  Optional<String> place(ObjectNode link) {
    if (!link.path("domain").isTextual()) {
      return Optional.empty();
    }
    String host = link.path("domain").asText();
    try {
      link.put("domain", domains.named(host));
      return Optional.empty();
    } catch (Refusal unlisted) {
      link.remove("domain");
      String shown = Values.cut(host, 100);
      if (named.size() < MOST_NAMED && named.add(shown)) {
        tell.accept(
            "%s is not in %s, so its links go to the default domain, %s.%s"
                .formatted(
                    shown,
                    Domains.SETTING,
                    domains.defaultHost(),
                    named.size() == MOST_NAMED
                        ? " So do those of any further host that is not listed."
                        : ""));
      }
      return Optional.of(shown);
    }
  }
}
