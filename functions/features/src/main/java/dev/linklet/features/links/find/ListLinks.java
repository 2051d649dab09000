package dev.linklet.features.links.find;

import org.jspecify.annotations.Nullable;

/**
 * A request for a page of links, newest first.
 *
 * @param withPasswordHashes whether the caller will be shown them, as for a backup
 */
public record ListLinks(
    LinkFilter filter, @Nullable String cursor, int limit, boolean withPasswordHashes) {}
