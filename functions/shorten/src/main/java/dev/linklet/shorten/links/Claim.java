package dev.linklet.shorten.links;

import dev.linklet.link.StoredLink;

/**
 * The link that a create ends with.
 *
 * @param isNew false when an earlier link answers a repeated request
 */
record Claim(StoredLink stored, boolean isNew) {}
