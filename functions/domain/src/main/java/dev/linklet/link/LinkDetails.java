package dev.linklet.link;

/** A link with all that the service can tell about it at one moment. */
public record LinkDetails(Link link, String shortUrl, Status status, long clicks) {}
