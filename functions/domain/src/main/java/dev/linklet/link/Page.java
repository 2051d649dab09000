package dev.linklet.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a list.
 *
 * @param next the cursor to go on from, or null at the end. Before that, a page may be short or
 *     empty
 */
public record Page<T>(List<T> items, @Nullable String next) {}
