package dev.linklet.features.links.create;

import dev.linklet.core.link.LinkDetails;

/** {@code isNew} is false when an earlier link answers a repeated request. */
public record Created(LinkDetails details, boolean isNew) {}
