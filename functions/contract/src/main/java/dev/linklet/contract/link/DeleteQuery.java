package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;

/** The query of a delete. */
public record DeleteQuery(
    @Doc("Admins only: delete for good, also a link that is deleted already.") boolean erase) {}
