package dev.linklet.features.people;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.member.NewMember;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.keys.Keys;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Adds, changes and removes one workspace's people. */
public final class Members {
  /** Every instance remembers them all. */
  private static final int MOST = 2000;

  private static final Pattern EMAIL = Pattern.compile("(?U)[^@\\s\\p{C}<>,;]+@[^@\\s\\p{C}<>,;]+");

  /** Leaves the last step of a hand-over room to end within the request. */
  private static final Duration HANDING_OVER = Duration.ofSeconds(12);

  private final MemberStore store;
  private final KnownPeople known;
  private final Keys keys;
  private final Audit audit;
  private final InstantSource clock;

  public Members(Workspace workspace, Dependencies instance, KnownPeople known, Keys keys) {
    this.store = new MemberStore(instance.table(), workspace);
    this.known = known;
    this.keys = keys;
    this.audit = new Audit(instance);
    this.clock = instance.clock();
  }

  /** Those who have not been removed, by their addresses. */
  List<Member> list(Actor actor) {
    AccessPolicy.require(actor, Permission.MANAGE_MEMBERS);
    return store.list().stream()
        .filter(member -> !member.isRemoved())
        .sorted(
            Comparator.comparing(member -> requireNonNullElse(member.email(), member.shownName())))
        .toList();
  }

  Member add(Actor actor, String address, Scope role) {
    List<Member> present = list(actor);
    String email = Member.spelling(Labels.required("email", address, NewMember.LONGEST_EMAIL));
    if (!EMAIL.matcher(email).matches()) {
      throw Refusal.invalid("email", "must be one address, such as name@example.com");
    }
    Optional<Member> earlier =
        present.stream().filter(member -> email.equals(member.email())).findFirst();
    if (earlier.map(Member::role).isPresent()) {
      throw Refusal.of(
          Refusal.Reason.ALREADY_EXISTS,
          "email",
          "is a member's already; change their role instead");
    }
    if (present.size() >= MOST) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "There are " + MOST + " members already; admit more by a group");
    }
    return changed(
        actor,
        AuditAction.MEMBER_ADDED,
        store.enlist(
            earlier.map(Member::id).orElse(Member.idOf(email)),
            email,
            role,
            earlier.isEmpty(),
            clock.instant()));
  }

  Member setRole(Actor actor, String id, Scope role) {
    return changed(
        actor,
        AuditAction.MEMBER_CHANGED,
        store.setRole(find(actor, id).id(), role).orElseThrow(Members::notFound));
  }

  /**
   * Their access ends first. A hand-over that does not fit into one request goes on in the next.
   */
  void remove(Actor actor, String id, @Nullable String heir, HandOver links) {
    Member member = find(actor, id);
    if (heir != null && (heir.equals(id) || !links.mayOwn(heir))) {
      throw Refusal.invalid("handOver", "must be the id of another member, or of a key that works");
    }
    if (member.isRemoved() && heir == null) {
      throw notFound();
    }
    keys.revokeAll(key -> id.equals(key.member()));
    if (!member.isRemoved()) {
      store.remove(id, clock.instant());
      changed(actor, AuditAction.MEMBER_REMOVED, member);
    }
    if (heir != null) {
      handOver(actor, member, heir, links);
    }
  }

  private void handOver(Actor actor, Member member, String heir, HandOver links) {
    var slice = new TimeSlice(HANDING_OVER);
    String cursor = member.isRemoved() ? member.handOverCursor() : null;
    int given = 0;
    do {
      HandOver.Step step = links.step(actor, member.id(), heir, cursor);
      given += step.links();
      cursor = step.next();
    } while (cursor != null && !slice.isOver());
    store.noteHandOver(member.id(), cursor);
    if (cursor != null) {
      throw Refusal.forNow(
          Refusal.Reason.UNFINISHED,
          Duration.ZERO,
          "The member is removed, and this request handed over "
              + given
              + " links; send it again for the rest");
    }
  }

  /** For a workspace that is being deleted. */
  public void dismissAll() {
    keys.revokeAll(_key -> true);
    store.eraseAll();
    known.forget();
  }

  private Member find(Actor actor, String id) {
    AccessPolicy.require(actor, Permission.MANAGE_MEMBERS);
    return store.list().stream()
        .filter(member -> member.id().equals(id))
        .findAny()
        .orElseThrow(Members::notFound);
  }

  private Member changed(Actor actor, AuditAction action, Member member) {
    known.forget();
    audit.record(
        actor,
        action,
        "%s (%s), %s"
            .formatted(
                requireNonNullElse(member.email(), member.shownName()),
                member.id(),
                member.role() == null ? "by a group" : Values.spelling(member.role())));
    return member;
  }

  private static Refusal notFound() {
    return Refusal.of(Refusal.Reason.NOT_FOUND, "No listed member has this id");
  }
}
