package dev.linklet.contract.files;

import java.time.Instant;
import java.util.UUID;

/**
 * A run of one writer's numbers that release 1.0 or 2.0 counted, so that those lines never count
 * again.
 */
public record CountedRow(
    Instant time, UUID link, String writer, long firstNumber, long lastNumber) {}
