package dev.linklet.contract.domain;

import dev.linklet.contract.json.Doc;

/** The query of the list of domains. */
public record DomainQuery(
    @Doc("The service's admins only: also those that are closed to this workspace.") boolean all) {}
