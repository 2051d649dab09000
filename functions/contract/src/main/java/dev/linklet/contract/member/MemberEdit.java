package dev.linklet.contract.member;

import dev.linklet.core.actor.Scope;

/** The body that gives a member another role. */
public record MemberEdit(Scope role) {}
