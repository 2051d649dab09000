package dev.linklet.features.people;

import static java.util.Objects.requireNonNull;

import dev.linklet.contract.member.MemberEdit;
import dev.linklet.contract.member.MemberList;
import dev.linklet.contract.member.MemberResponse;
import dev.linklet.contract.member.NewMember;
import dev.linklet.contract.member.RemovalQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Scope;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.features.workspaces.WorkspaceProfile;
import dev.linklet.platform.http.Response;
import java.util.List;

/** The routes on {@code /members}. */
public record MemberRoutes(Members members, KnownWorkspaces workspaces, HandOver links) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/members", Permission.MANAGE_MEMBERS)
            .named("listMembers", "List the workspace's people")
            .answers(200, "The people", MemberList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/members", Permission.MANAGE_MEMBERS)
            .named("addMember", "Let the person who has this address sign in")
            .body(NewMember.class)
            .answers(201, "The member", MemberResponse.class)
            .to(this::add),
        Route.of("PATCH", "/api/v1/members/{id}", Permission.MANAGE_MEMBERS)
            .named("editMember", "Give a member another role")
            .body(MemberEdit.class)
            .answers(200, "The member", MemberResponse.class)
            .to(this::edit),
        Route.of("DELETE", "/api/v1/members/{id}", Permission.MANAGE_MEMBERS)
            .slow()
            .named("removeMember", "End a person's sessions and personal keys in this workspace")
            .query(RemovalQuery.class)
            .answers(204, "Removed, and all links handed over if that was asked for")
            .to(this::remove));
  }

  private Response list(Call call) {
    List<Member> all = members.list(call.actor());
    WorkspaceProfile profile =
        workspaces.find(call.actor().workspace()).orElseThrow(KnownWorkspaces::notFound);
    return Answers.json(
        200,
        new MemberList(
            all.stream().filter(member -> member.role() != null).map(MemberRoutes::listed).toList(),
            all.stream()
                .filter(member -> member.role() == null)
                .flatMap(
                    member -> member.roleIn(profile).map(role -> render(member, role)).stream())
                .toList()));
  }

  private Response add(Call call) {
    NewMember sent = call.body(NewMember.class);
    return Answers.json(201, listed(members.add(call.actor(), sent.email(), sent.role())));
  }

  private Response edit(Call call) {
    return Answers.json(
        200,
        listed(
            members.setRole(call.actor(), call.parameter(), call.body(MemberEdit.class).role())));
  }

  private Response remove(Call call) {
    members.remove(
        call.actor(), call.parameter(), call.query(RemovalQuery.class).handOver(), links);
    return Response.empty(204);
  }

  private static MemberResponse listed(Member member) {
    return render(member, requireNonNull(member.role()));
  }

  private static MemberResponse render(Member member, Scope role) {
    return new MemberResponse(member.id(), member.email(), member.name(), role);
  }
}
