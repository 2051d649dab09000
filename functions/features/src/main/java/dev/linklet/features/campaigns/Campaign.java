package dev.linklet.features.campaigns;

import dev.linklet.contract.campaign.Recipe;
import dev.linklet.platform.table.Page;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A named set of links, which begins with its recipe or its first link.
 *
 * @param id what its counts are filed under, so that a re-used name starts afresh
 * @param owner the key that began it; null if an earlier release did not say
 * @param deleted whether it was deleted, which counts only while it has no link
 */
public record Campaign(
    UUID id,
    String name,
    Instant createdAt,
    @Nullable String owner,
    @Nullable Recipe recipe,
    boolean deleted) {
  public Campaign(UUID id, String name, Instant createdAt, @Nullable String owner) {
    this(id, name, createdAt, owner, null, false);
  }

  public String position() {
    return Page.position(createdAt, id);
  }

  Campaign with(@Nullable String newOwner, @Nullable Recipe newRecipe) {
    return new Campaign(id, name, createdAt, newOwner, newRecipe, deleted);
  }

  boolean makesSecrets() {
    return recipe != null && recipe.makesSecrets();
  }
}
