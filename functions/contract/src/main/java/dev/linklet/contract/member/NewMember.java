package dev.linklet.contract.member;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.actor.Scope;

/** The body that adds a member. */
public record NewMember(
    @Doc("The address that the provider knows them by.") @Range(max = NewMember.LONGEST_EMAIL)
        String email,
    Scope role) {
  public static final int LONGEST_EMAIL = 254;
}
