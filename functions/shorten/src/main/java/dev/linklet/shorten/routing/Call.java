package dev.linklet.shorten.routing;

import dev.linklet.access.Caller;
import dev.linklet.code.Code;
import dev.linklet.code.Domains;
import dev.linklet.code.LinkAddress;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.http.Request;
import dev.linklet.http.RequestFields;
import dev.linklet.link.Link;

/** A request that got in, and the value of its path's {@code {name}} segment. */
public record Call(Request request, Route route, Caller caller, String parameter, Domains domains) {
  public <T> T body(Class<T> type) {
    return bind(request.fields(), type);
  }

  public <T> T query(Class<T> type) {
    return bind(ownQuery(), type);
  }

  /** The link that the path and {@code ?domain=} name. */
  public LinkAddress address() {
    String domain = domains.named(request.query().text(Route.DOMAIN).orElse(null));
    return new LinkAddress(domain, Code.ofApiPath(parameter).orElseThrow(Link::notFound));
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
