package dev.linklet.contract.member;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.actor.Scope;
import org.jspecify.annotations.Nullable;

/** A person in a workspace. */
public record MemberResponse(
    @Doc("It owns links, as a key's id does.") String id,
    @Doc("Null only for somebody from a group whose address is not verified.")
        @Nullable String email,
    @Doc("Null until their first sign-in.") @Nullable String name,
    Scope role) {}
