package dev.linklet.features.domains;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.domain.DomainEdit;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.Domains;
import dev.linklet.core.domain.DomainSettings;
import dev.linklet.core.domain.DomainStore;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.option.Edit;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.links.targets.TargetRules;
import dev.linklet.platform.fault.Refusal;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads and changes the domains' settings. A null domain is the default one. */
public record DomainEditor(DomainStore store, TargetRules targets, Audit audit, Domains domains) {
  public DomainEditor(Dependencies instance, TargetRules targets) {
    this(
        new DomainStore(instance.table()),
        targets,
        new Audit(instance),
        instance.settings().domains());
  }

  DomainSettings read(Actor actor, @Nullable String domain) {
    AccessPolicy.require(actor, Permission.MANAGE_SERVICE);
    return store.read(domain);
  }

  /** For a reader: it tells nothing that a visit to the domain would not. */
  public DomainSettings shownToVisitors(Actor actor, @Nullable String domain) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    return store.read(domain);
  }

  DomainSettings edit(Actor actor, @Nullable String domain, DomainEdit edit) {
    AccessPolicy.require(actor, Permission.MANAGE_SERVICE);
    var values = new TreeMap<String, @Nullable String>();
    put(values, "homeUrl", admitted("homeUrl", edit.homeUrl()));
    put(values, "notFoundUrl", admitted("notFoundUrl", edit.notFoundUrl()));
    put(values, "appleAppSiteAssociation", edit.appleFile());
    put(values, "assetLinks", edit.androidFile());
    if (!values.isEmpty()) {
      store.change(domain, values);
      audit.recordForService(
          actor,
          AuditAction.DOMAIN_CHANGED,
          requireNonNullElse(domain, domains.defaultHost())
              + ": "
              + String.join(", ", values.keySet()));
    }
    return store.read(domain);
  }

  private static void put(
      Map<String, @Nullable String> values, String field, @Nullable Edit<String> sent) {
    if (sent != null) {
      values.put(field, sent.value());
    }
  }

  private @Nullable Edit<String> admitted(String field, @Nullable Edit<String> url) {
    try {
      return url == null ? null : url.map(text -> targets.admit(text).text());
    } catch (Refusal refusal) {
      throw refusal.blaming(field, field);
    }
  }
}
