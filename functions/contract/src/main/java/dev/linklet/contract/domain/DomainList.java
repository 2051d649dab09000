package dev.linklet.contract.domain;

import dev.linklet.core.code.Domains;
import java.util.List;

/** The domains on which a workspace makes links. A link that names none goes to the first. */
public record DomainList(List<ListedDomain> domains) {
  /** A host that has its own codes. */
  public record ListedDomain(String domain, boolean isDefault) {}

  public static DomainList of(List<String> hosts, Domains domains) {
    return new DomainList(
        hosts.stream()
            .map(host -> new ListedDomain(host, host.equals(domains.defaultHost())))
            .toList());
  }
}
