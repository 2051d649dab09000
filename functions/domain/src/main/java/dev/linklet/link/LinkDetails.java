package dev.linklet.link;

import org.jspecify.annotations.Nullable;

/**
 * A link with all that the service can tell about it at one moment.
 *
 * @param clicks null if they could not be read
 */
public record LinkDetails(
    Link link, long revision, String shortUrl, Status status, @Nullable Long clicks) {}
