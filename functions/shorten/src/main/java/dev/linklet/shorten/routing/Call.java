package dev.linklet.shorten.routing;

import dev.linklet.access.Caller;
import dev.linklet.code.Code;
import dev.linklet.code.LinkAddress;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.http.Request;
import dev.linklet.http.RequestFields;
import dev.linklet.link.Link;

/** A request that got in, and the value of its path's {@code {name}} segment. */
public record Call(Request request, Caller caller, String parameter) {
  public <T> T body(Class<T> type) {
    return bind(request.fields(), type);
  }

  public <T> T query(Class<T> type) {
    return bind(request.query(), type);
  }

  /** The link that the path names. */
  public LinkAddress address() {
    return Code.parse(parameter).map(LinkAddress::of).orElseThrow(Link::notFound);
  }

  private static <T> T bind(RequestFields fields, Class<T> type) {
    return ApiJson.bind(ApiJson.tree(fields.values()), fields.allText(), type);
  }
}
