package dev.linklet.contract.key;

import dev.linklet.access.ApiKey;
import dev.linklet.access.Scope;
import dev.linklet.contract.json.Range;

/** The body of a request for an API key. */
public record NewKey(@Range(max = ApiKey.LONGEST_NAME) String name, Scope scope) {}
