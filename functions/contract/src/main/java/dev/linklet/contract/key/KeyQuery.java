package dev.linklet.contract.key;

import dev.linklet.contract.json.Doc;

/** The query of the list of keys. */
public record KeyQuery(@Doc("List the revoked keys instead.") boolean revoked) {}
