package dev.linklet.contract.service;

import dev.linklet.core.code.Domains;
import java.util.List;

/** The domains on which a workspace makes links. A link that names none goes to the first. */
public record DomainList(List<Domain> domains) {
  /** A host that has its own codes. */
  public record Domain(String domain, boolean isDefault) {}

  public static DomainList of(List<String> hosts, Domains domains) {
    return new DomainList(
        hosts.stream().map(host -> new Domain(host, host.equals(domains.defaultHost()))).toList());
  }
}
