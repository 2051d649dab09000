package dev.linklet.contract.share;

import java.util.List;

/** The shares that work, newest first. */
public record ShareList(List<ShareResponse> shares) {}
