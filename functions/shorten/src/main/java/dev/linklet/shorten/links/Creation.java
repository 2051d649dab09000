package dev.linklet.shorten.links;

import dev.linklet.link.Link;

/** How a create ends. */
public sealed interface Creation {
  /** {@code isNew} is false when an earlier link answers a repeated request. */
  record Made(Link link, boolean isNew) implements Creation {}

  /** No link was made. */
  enum NoCode implements Creation {
    TAKEN,
    EXHAUSTED
  }
}
