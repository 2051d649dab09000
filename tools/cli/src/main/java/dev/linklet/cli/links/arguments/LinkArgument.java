package dev.linklet.cli.links.arguments;

import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.link.LinkPage;
import dev.linklet.core.code.Code;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.PercentEncoding;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a command's {@code CODE}, which may be a short URL, and its {@code --domain}. */
public record LinkArgument(Api api) {
  private static final Pattern URL =
      Pattern.compile(
          "(?is)(?<scheme>https?://)?(?<host>\\[[^]]*]|[^/:]+)(:\\d+)?(?<path>/[^?#]*).*");

  public LinkName read(String text, @Nullable String domain) throws IOException {

    Matcher url = URL.matcher(text);
    if (!url.matches() || (url.group("scheme") == null && domain != null)) {
      return new LinkName(code(text), domain);
    }
    String host = url.group("host").toLowerCase(Locale.ROOT);
    Optional<String> named = domainAt(host, url.group("scheme") != null);
    if (named.isEmpty()) {
      return new LinkName(code(text), null);
    }
    if (domain != null && !domain.equalsIgnoreCase(named.get())) {
      throw Refusal.invalid("--domain", "is " + domain + ", but the URL is on " + named.get());
    }
    return new LinkName(codeIn(host, url.group("path")), named.get());
  }

  /** Empty if text without a scheme only looks like a host, as in the code {@code v2.0/guide}. */
  private Optional<String> domainAt(String host, boolean hasScheme) throws IOException {
    List<DomainList.ListedDomain> domains = api.get("/domains", DomainList.class).domains();
    if (domains.stream().anyMatch(open -> open.domain().equals(host))) {
      return Optional.of(host);
    }
    // With only the default domain, another host can only be an earlier address of the service.
    if (host.equalsIgnoreCase(api.address().getHost())
        || (hasScheme && domains.size() == 1 && domains.get(0).isDefault())) {
      return Optional.of(
          domains.stream()
              .filter(DomainList.ListedDomain::isDefault)
              .map(DomainList.ListedDomain::domain)
              .findAny()
              .orElse(host));
    }
    if (hasScheme) {
      throw Refusal.invalid(
          host,
          "is not one of this service's domains, or is closed to this workspace; see linklet"
              + " domains");
    }
    return Optional.empty();
  }

  private Code codeIn(String host, String path) throws IOException {
    String prefix = api.address().getRawPath() + "/";
    String rest = path.substring(path.startsWith(prefix) ? prefix.length() : 1);
    Code code = code(PercentEncoding.decodePath(rest.replaceFirst("^s/", "")));
    if (!code.text().contains("/")) {
      return code;
    }
    // The first segments may belong to the base URL, which only the service knows.
    Query search = new Query().with("q", host + path).with("limit", 1);
    return api.get("/links" + search, LinkPage.class).links().stream()
        .filter(link -> link.shortUrl().endsWith("//" + host + path))
        .map(link -> new Code(link.code()))
        .findAny()
        .orElse(code);
  }

  private static Code code(String path) {
    return new Code(path.replaceAll("^/|/+$", ""));
  }
}
