package dev.linklet.features.workspaces;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.workspace.Channel;
import dev.linklet.contract.workspace.NewWorkspace;
import dev.linklet.contract.workspace.WorkspaceEdit;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Domains;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.option.Edit;
import dev.linklet.core.qr.Logo;
import dev.linklet.core.target.HostList;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, changes and deletes workspaces. */
public final class Workspaces {
  /** Every instance remembers them all. */
  private static final int MOST = 200;

  private static final int MOST_GROUPS = 50;
  private static final int LONGEST_GROUP = 256;

  /** How long a deleted workspace comes back by itself if it turns out to have a link. */
  private static final Duration MARK_LIFE = Duration.ofDays(7);

  private final WorkspaceStore store;
  private final Logos logos;
  private final KnownWorkspaces known;
  private final Predicate<Workspace> hasLinks;
  private final Consumer<Workspace> dismiss;
  private final Domains domains;
  private final Audit audit;
  private final InstantSource clock;

  /** {@code dismiss} ends what else a workspace has: its keys, people and webhooks. */
  public Workspaces(
      Dependencies instance,
      KnownWorkspaces known,
      Predicate<Workspace> hasLinks,
      Consumer<Workspace> dismiss) {
    this.store = new WorkspaceStore(instance.table());
    this.logos = new Logos(instance.table());
    this.known = known;
    this.hasLinks = hasLinks;
    this.dismiss = dismiss;
    this.domains = instance.settings().domains();
    this.audit = new Audit(instance);
    this.clock = instance.clock();
  }

  WorkspaceProfile create(Actor actor, NewWorkspace request) {
    AccessPolicy.require(actor, Permission.MANAGE_SERVICE);
    String name = request.name().strip();
    if (!KnownWorkspaces.NAME.matcher(name).matches()) {
      throw Refusal.invalid("name", "must be 1 to 32 lower-case letters, digits or hyphens");
    }
    WorkspaceProfile profile =
        edited(WorkspaceProfile.plain(Workspace.fresh(name)), request.settings());
    Edit<Logo> logo = logoOf(request.settings());
    List<WorkspaceProfile> present = all();
    if (present.size() >= MOST) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "There are " + MOST + " workspaces already; delete one first");
    }
    if (present.stream().anyMatch(other -> other.workspace().name().equals(name))
        || !store.add(profile)) {
      throw Refusal.of(Refusal.Reason.ALREADY_EXISTS, "name", "is that of another workspace");
    }
    if (logo != null) {
      logos.set(profile.workspace(), logo.value());
    }
    known.forget();
    audit.recordForService(actor, AuditAction.WORKSPACE_CREATED, describe(profile));
    return profile;
  }

  /** Changes the workspace that the actor is in. */
  WorkspaceProfile edit(Actor actor, WorkspaceEdit edit) {
    AccessPolicy.require(
        actor,
        edit.domains() == null && edit.groups() == null
            ? Permission.EDIT_WORKSPACE
            : Permission.MANAGE_SERVICE);
    WorkspaceProfile before =
        known.named(actor.workspace().name()).orElseThrow(KnownWorkspaces::notFound);
    WorkspaceProfile after = edited(before, edit);
    Edit<Logo> logo = logoOf(edit);
    if (logo != null) {
      logos.set(actor.workspace(), logo.value());
    }
    if (logo != null || !after.equals(before)) {
      store.change(before, after);
      known.forget();
      Stream.of(Workspace.DEFAULT, actor.workspace())
          .distinct()
          .forEach(
              where ->
                  audit.recordIn(where, actor, AuditAction.WORKSPACE_CHANGED, describe(after)));
    }
    return after;
  }

  private static @Nullable Edit<Logo> logoOf(WorkspaceEdit edit) {
    return edit.logo() == null ? null : edit.logo().map(Logo::parse);
  }

  /** That of the workspace that the actor is in. */
  Logo logo(Actor actor) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    return logos
        .read(actor.workspace())
        .orElseThrow(() -> Refusal.of(Refusal.Reason.NOT_FOUND, "This workspace has no logo"));
  }

  /** Deletes the workspace that the actor is in. */
  void delete(Actor actor) {
    AccessPolicy.require(actor, Permission.MANAGE_SERVICE);
    Workspace workspace = actor.workspace();
    if (workspace.isDefault()) {
      throw Refusal.of(
          Refusal.Reason.WORKSPACE_NOT_EMPTY,
          "The default workspace holds the service's admins, and stays");
    }
    if (hasLinks.test(workspace)) {
      throw Refusal.of(
          Refusal.Reason.WORKSPACE_NOT_EMPTY,
          "This workspace still has links; move or delete them first");
    }
    dismiss.accept(workspace);
    logos.set(workspace, null);
    store.markDeleted(workspace, clock.instant().plus(MARK_LIFE));
    known.forget();
    audit.recordForService(actor, AuditAction.WORKSPACE_DELETED, workspace.name());
  }

  /**
   * All that exist. A link that was being made during a delete must not be out of everybody's
   * reach, so it brings its workspace back.
   */
  public List<WorkspaceProfile> all() {
    store.list().stream()
        .filter(each -> each.deleted() && hasLinks.test(each.workspace()))
        .forEach(store::add);
    return known.all();
  }

  private WorkspaceProfile edited(WorkspaceProfile before, WorkspaceEdit edit) {
    return new WorkspaceProfile(
        before.workspace(),
        edit.title() == null
            ? before.title()
            : requireNonNullElse(
                Labels.name("title", edit.title().value(), WorkspaceEdit.LONGEST_TITLE),
                Workspace.plainTitle(before.workspace().name())),
        edit.domains() == null
            ? before.domains()
            : checkedDomains(requireNonNullElse(edit.domains().value(), List.of())),
        edit.groups() == null
            ? before.groups()
            : checkedGroups(requireNonNullElse(edit.groups().value(), Map.of())),
        edit.channels() == null
            ? before.channels()
            : Channel.checked(requireNonNullElse(edit.channels().value(), List.of())),
        edit.logo() == null ? before.hasLogo() : edit.logo().value() != null,
        false);
  }

  private List<String> checkedDomains(List<String> hosts) {
    try {
      return hosts.stream()
          .map(
              host ->
                  requireNonNullElse(
                      domains.named(Labels.required("domain", host, HostList.LONGEST_HOST)), ""))
          .distinct()
          .toList();
    } catch (Refusal refusal) {
      throw refusal.blaming("domains", "The domain");
    }
  }

  private static Map<String, Scope> checkedGroups(Map<String, Scope> groups) {
    Values.requireAtMost("groups", groups.size(), MOST_GROUPS);
    var checked = new HashMap<String, Scope>();
    groups.forEach(
        (group, role) -> {
          String name = Labels.clean("groups", group, LONGEST_GROUP);
          if (name == null || role == null) {
            throw Refusal.invalid(
                "groups", "must give each group's name a role, as in {\"marketing\": \"editor\"}");
          }
          checked.put(name, role);
        });
    return checked;
  }

  private String describe(WorkspaceProfile profile) {
    return "%s (%s); domains: %s; groups: %s"
        .formatted(
            profile.workspace().name(),
            profile.title(),
            ApiJson.write(profile.hosts(domains)),
            ApiJson.write(new TreeMap<>(profile.groups())));
  }
}
