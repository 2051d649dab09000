package dev.linklet.features.blocks;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.target.HostList;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;

/** The deny list that needs no deploy. */
public final class Blocks {
  /** How long another instance can go on admitting a blocked host. */
  private static final Duration MEMORY = Duration.ofSeconds(25);

  private final BlockStore store;
  private final Audit audit;
  private final InstantSource clock;
  private final Remembered<HostList> hosts;

  public Blocks(Dependencies instance) {
    this.store = new BlockStore(instance.table());
    this.audit = new Audit(instance);
    this.clock = instance.clock();
    this.hosts =
        new Remembered<>(
            () -> new HostList(store.list().stream().map(BlockStore.Block::host).toList()),
            MEMORY,
            clock);
  }

  public boolean isBlocked(String host) {
    return hosts.get().matches(host);
  }

  public List<BlockStore.Block> list(Actor actor) {
    AccessPolicy.require(actor, Permission.MANAGE_SERVICE);
    return store.list();
  }

  public BlockStore.Block add(Actor actor, String host) {
    AccessPolicy.require(actor, Permission.MANAGE_SERVICE);
    var block = new BlockStore.Block(pattern(host), clock.instant());
    store.add(block);
    audit.recordForService(actor, AuditAction.BLOCK_ADDED, block.host());
    hosts.forget();
    return block;
  }

  public void remove(Actor actor, String host) {
    List<String> blocked = list(actor).stream().map(BlockStore.Block::host).toList();
    String pattern = blocked.contains(host) ? host : pattern(host);
    if (!blocked.contains(pattern)) {
      throw Refusal.of(Refusal.Reason.NOT_FOUND, "This host is not blocked");
    }
    store.remove(pattern);
    audit.recordForService(actor, AuditAction.BLOCK_REMOVED, pattern);
    hosts.forget();
  }

  private static String pattern(String host) {
    List<String> patterns =
        HostList.parse("host", Labels.required("host", host, HostList.LONGEST_HOST)).patterns();
    if (patterns.size() != 1) {
      throw Refusal.invalid("host", "must be one host, such as example.com or *.example.com");
    }
    return patterns.get(0);
  }
}
