package dev.linklet.contract.member;

import dev.linklet.contract.json.Doc;
import java.util.List;

/** A workspace's people. */
public record MemberList(
    List<MemberResponse> members,
    @Doc("Those who are not listed, and whom a group admitted at their last sign-in.")
        List<MemberResponse> groupMembers) {}
