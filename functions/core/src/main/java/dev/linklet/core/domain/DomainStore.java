package dev.linklet.core.domain;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Each domain's settings. A null domain is the default one, whose host may change. */
public record DomainStore(Table table) {
  private static final ItemKind DOMAIN = new ItemKind("domain#", "domain", 1);

  public DomainSettings read(@Nullable String domain) {
    return table
        .get(key(domain))
        .map(
            item ->
                new DomainSettings(
                    item.textOrNull("homeUrl"),
                    item.textOrNull("notFoundUrl"),
                    item.textOrNull("appleAppSiteAssociation"),
                    item.textOrNull("assetLinks")))
        .orElse(DomainSettings.NONE);
  }

  /**
   * Takes names of {@link DomainSettings}, each with its new value or null. The others stay, also
   * if they are changed at the same time.
   */
  public void change(@Nullable String domain, Map<String, @Nullable String> values) {
    var change = new Update();
    values.forEach(change::set);
    table.update(key(domain), change);
  }

  private static Key key(@Nullable String domain) {
    return DOMAIN.key(requireNonNullElse(domain, ""));
  }
}
