package dev.linklet.features.routing;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request that got in, and the value of its path's {@code {name}} segment. */
public record Call(
    Request request, Route route, Actor actor, String parameter, Domains domains, Seal cursors) {
  public <T> T body(Class<T> type) {
    return bind(request.fields(), type);
  }

  public <T> T query(Class<T> type) {
    RequestFields query = ownQuery();
    List<String> filters = route.options().filters;
    Values.requireKnown(
        query.values().keySet(),
        Stream.concat(RecordFields.namesOf(type).stream(), filters.stream()).toList());
    filters.forEach(query.values()::remove);
    return bind(query, type);
  }

  /**
   * The parameters that the route takes as filters, each with a text, a list of them, or null if it
   * is blank.
   */
  public Map<String, @Nullable Object> filters() {
    Map<String, @Nullable Object> values = request.query().values();
    values.keySet().retainAll(route.options().filters);
    return values;
  }

  /** The link that the path and {@code ?domain=} name. */
  public LinkAddress address() {
    String domain = domains.named(request.query().text(Route.DOMAIN).orElse(null));
    return new LinkAddress(domain, Code.ofApiPath(parameter).orElseThrow(Link::notFound));
  }

  /** What {@link #sealed} hid in an earlier page of this list. Null is the start of the list. */
  public @Nullable String opened(@Nullable String cursor) {
    return cursor == null
        ? null
        : cursors
            .open(cursor)
            .filter(text -> text.startsWith(listName()))
            .map(text -> text.substring(listName().length()))
            .orElseThrow(
                () -> Refusal.invalid("cursor", "must be the next value of an earlier page"));
  }

  /** A position can hold what its caller may not see, such as a secret link's tag. */
  public @Nullable String sealed(@Nullable String position) {
    return position == null ? null : cursors.close(listName() + position);
  }

  public <T> Page<T> sealed(Page<T> page) {
    return new Page<>(page.items(), sealed(page.next()));
  }

  private String listName() {
    return actor.workspace().scope(route.path() + " ");
  }

  /** The query, less what names the link. */
  RequestFields ownQuery() {
    RequestFields query = request.query();
    if (route.namesLink()) {
      query.values().remove(Route.DOMAIN);
    }
    return query;
  }

  private static <T> T bind(RequestFields fields, Class<T> type) {
    return ApiJson.bind(ApiJson.tree(fields.values()), fields.allText(), type);
  }
}
