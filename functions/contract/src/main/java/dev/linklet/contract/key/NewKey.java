package dev.linklet.contract.key;

import dev.linklet.contract.json.Range;
import dev.linklet.core.actor.Scope;

/** The body of a request for an API key. */
public record NewKey(@Range(max = NewKey.LONGEST_NAME) String name, Scope scope) {
  public static final int LONGEST_NAME = 100;
}
