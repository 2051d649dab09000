package dev.linklet.contract.service;

import dev.linklet.core.code.Domains;
import java.util.List;
import java.util.stream.Stream;

/** The service's domains, the default one first. */
public record DomainList(List<Domain> domains) {
  /** A host that has its own codes. */
  public record Domain(String domain, boolean isDefault) {}

  public static DomainList of(Domains domains) {
    return new DomainList(
        Stream.concat(
                Stream.of(new Domain(domains.defaultHost(), true)),
                domains.others().stream().map(host -> new Domain(host, false)))
            .toList());
  }
}
