package dev.linklet.features.history;

import dev.linklet.core.link.LinkDetails;
import org.jspecify.annotations.Nullable;

/** One state in a link's history, with the name of the key that brought it about. */
public record Revision(LinkDetails details, @Nullable String byName, boolean passwordChanged) {}
