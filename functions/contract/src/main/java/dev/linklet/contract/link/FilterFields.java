package dev.linklet.contract.link;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.code.Code;
import dev.linklet.code.Domains;
import dev.linklet.code.LinkAddress;
import dev.linklet.contract.json.Doc;
import dev.linklet.link.LinkFilter;
import dev.linklet.link.LinkType;
import dev.linklet.link.Status;
import dev.linklet.target.HostList;
import dev.linklet.target.Target;
import dev.linklet.text.Labels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters that a list and a bulk change share. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record FilterFields(
    @Doc("Words that are each in the code, target or title, in any case; or a short URL.")
        @Nullable String q,
    @Nullable String tag,
    @Nullable LinkType type,
    @Nullable Status status,
    @Nullable String campaign,
    @Nullable String externalId,
    @Doc("A key's id.") @Nullable String owner,
    @Doc("example.com, or *.example.com for its subdomains.") @Nullable String targetHost,
    @Nullable Boolean clicked,
    @Doc("One of the service's domains, the default one too.") @Nullable String domain) {
  /** {@code codes} are the only links to consider, on the filter's domain; or null. */
  public LinkFilter toFilter(Domains domains, @Nullable List<String> codes) {
    String named = domains.named(domain);
    return new LinkFilter(
        q,
        tag,
        type,
        status,
        campaign,
        externalId,
        owner,
        targetHost == null || targetHost.isBlank()
            ? null
            : HostList.parse(
                "targetHost", Labels.required("targetHost", targetHost, Target.MAX_LENGTH)),
        clicked,
        domain == null || domain.isBlank() ? null : new LinkFilter.OnDomain(named),
        codes == null
            ? null
            : codes.stream().map(code -> new LinkAddress(named, new Code(code))).collect(toSet()));
  }
}
