package dev.linklet.features.workspaces;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.qr.Logo;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Each workspace's logo. It has an item of its own, since every instance remembers all workspaces'
 * settings.
 */
public record Logos(Table table) {
  private static final ItemKind LOGO = new ItemKind("logo#", "logo", 1);

  public Optional<Logo> read(Workspace workspace) {
    return table.get(LOGO.key(workspace.id())).map(item -> Logo.parse(item.text("png")));
  }

  /** Null removes it. */
  void set(Workspace workspace, @Nullable Logo logo) {
    if (logo == null) {
      table.delete(LOGO.key(workspace.id()));
    } else {
      table.put(Item.at(LOGO.key(workspace.id())).with("png", logo.dataUrl()));
    }
  }
}
