package dev.linklet.features.links.create;

import dev.linklet.core.link.StoredLink;

/**
 * The link that a create ends with.
 *
 * @param isNew false when an earlier link answers a repeated request
 */
record Claim(StoredLink stored, boolean isNew) {}
