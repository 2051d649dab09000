package dev.linklet.shorten.links;

import dev.linklet.stats.LinkDetails;

/** {@code isNew} is false when an earlier link answers a repeated request. */
public record Created(LinkDetails details, boolean isNew) {}
