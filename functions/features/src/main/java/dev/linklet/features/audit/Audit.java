package dev.linklet.features.audit;

import static java.util.Objects.requireNonNull;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.audit.AuditPage;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The record of who changed what. A subject must hold no secret, target or external id. */
public record Audit(Table table, InstantSource clock, Log log) {
  private static final Duration KEPT = Duration.ofDays(731);

  public Audit(Dependencies instance) {
    this(instance.table(), instance.clock(), instance.log());
  }

  public void record(Actor actor, AuditAction action, String subject) {
    recordIn(actor.workspace(), actor, action, subject);
  }

  /** For what belongs to no workspace. The service's admins read it in the default one. */
  public void recordForService(Actor actor, AuditAction action, String subject) {
    recordIn(Workspace.DEFAULT, actor, action, subject);
  }

  /**
   * Comes after the change, which stands whatever happens here. An entry that the table does not
   * take goes to the log.
   */
  public void recordIn(Workspace workspace, Actor actor, AuditAction action, String subject) {
    Instant now = clock.instant();
    var entry =
        new AuditPage.AuditEntry(now, requireNonNull(actor.id()), actor.name(), action, subject);
    try {
      new AuditStore(table, workspace).add(entry, now.plus(KEPT));
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      log.write(Map.of("unsavedAuditEntry", ApiJson.write(entry), "workspace", workspace.name()));
    }
  }

  /** Newest first, with a bounded amount of work for each page. Null parts ask nothing. */
  Page<AuditPage.AuditEntry> list(
      Actor actor,
      @Nullable Instant from,
      @Nullable Instant until,
      @Nullable String by,
      @Nullable String cursor,
      int limit) {
    AccessPolicy.require(actor, Permission.READ_AUDIT);
    Instant oldest = clock.instant().minus(KEPT);
    return new AuditStore(table, actor.workspace())
        .list(
            from == null || from.isBefore(oldest) ? oldest : from,
            until,
            cursor,
            entry -> by == null || entry.by().equals(by) || entry.byName().equalsIgnoreCase(by),
            limit);
  }
}
