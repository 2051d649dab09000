package dev.linklet.contract.key;

import java.util.List;

/** The API keys, newest first. */
public record KeyList(List<KeyResponse> keys) {}
