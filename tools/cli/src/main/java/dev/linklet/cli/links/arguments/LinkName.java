package dev.linklet.cli.links.arguments;

import dev.linklet.cli.client.Query;
import dev.linklet.core.code.Code;
import org.jspecify.annotations.Nullable;

/** A link as the API names it. A null {@code domain} is the default one. */
public record LinkName(Code code, @Nullable String domain) {
  /** The path of the link itself. */
  public String path() {
    return path("", new Query());
  }

  /** The path of a part of the link, such as {@code /stats}. */
  public String path(String part, Query query) {
    return "/links/" + code.inApiPath() + part + query.with("domain", domain);
  }
}
