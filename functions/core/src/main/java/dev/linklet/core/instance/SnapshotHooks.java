package dev.linklet.core.instance;

import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.code.LinkAddress;
import org.crac.Context;
import org.crac.Core;
import org.crac.Resource;

/**
 * Keeps cache connections out of a SnapStart snapshot, where every restored instance would share
 * them.
 */
public final class SnapshotHooks implements Resource {
  private final LinkCache cache;

  private SnapshotHooks(LinkCache cache) {
    this.cache = cache;
  }

  /** CRaC holds hooks weakly, so the caller must keep the result in a field. */
  public static SnapshotHooks register(LinkCache cache) {
    var hooks = new SnapshotHooks(cache);
    Core.getGlobalContext().register(hooks);
    return hooks;
  }

  @Override
  public void beforeCheckpoint(Context<? extends Resource> context) {
    cache.close();
  }

  /** Connects before the first visitor has to wait for it. */
  @Override
  public void afterRestore(Context<? extends Resource> context) {
    cache.get(LinkAddress.PROBE);
  }
}
