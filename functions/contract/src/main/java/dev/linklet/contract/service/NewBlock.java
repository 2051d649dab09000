package dev.linklet.contract.service;

import dev.linklet.contract.json.Doc;

/** The body of a request to block a host. */
public record NewBlock(@Doc("example.com, or *.example.com for its subdomains.") String host) {}
