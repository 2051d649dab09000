package dev.linklet.features.people;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who the provider says that somebody is.
 *
 * @param subject the issuer, and its id for them
 * @param email null unless it is verified
 */
public record Identity(
    String subject, @Nullable String email, @Nullable String name, List<String> groups) {}
