package dev.linklet.platform.table;

/** An item's address, and the kind of item that belongs there. */
public record Key(ItemKind kind, String partition, String sort) {}
