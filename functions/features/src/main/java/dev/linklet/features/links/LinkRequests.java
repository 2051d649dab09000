package dev.linklet.features.links;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.bulk.BulkRequest;
import dev.linklet.contract.link.FilterFields;
import dev.linklet.contract.link.ListQuery;
import dev.linklet.contract.link.NewLink;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.target.HostList;
import dev.linklet.core.target.Target;
import dev.linklet.features.links.change.BulkChange;
import dev.linklet.features.links.change.BulkCommand;
import dev.linklet.features.links.create.CreateLink;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.links.find.ListLinks;
import dev.linklet.features.routing.Call;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the contract's requests about links into commands. */
public final class LinkRequests {
  private LinkRequests() {}

  /** The create in a call's body, which may have its idempotency key in a header. */
  public static CreateLink create(Call call) {
    NewLink sent = call.body(NewLink.class);
    // The header's draft standard puts its value in quotes.
    String key = call.request().header("idempotency-key").strip().replaceFirst("^\"(.*)\"$", "$1");
    if (!key.isEmpty()
        && sent.idempotencyKey() != null
        && !key.equals(sent.idempotencyKey().strip())) {
      throw Refusal.invalid(
          "idempotencyKey", "and the Idempotency-Key header differ; send one of them");
    }
    return create(sent, key.isEmpty() ? sent.idempotencyKey() : key);
  }

  static CreateLink create(NewLink sent) {
    return create(sent, sent.idempotencyKey());
  }

  private static CreateLink create(NewLink sent, @Nullable String idempotencyKey) {
    return new CreateLink(
        sent.options().toPatch(),
        sent.options().plainPassword(),
        sent.domain(),
        sent.code() == null ? null : new Code(sent.code()),
        sent.codeLength(),
        sent.campaign(),
        sent.externalId(),
        sent.reuse(),
        sent.replace(),
        idempotencyKey,
        new CreateLink.Imported(
            sent.createdAt(),
            sent.visits(),
            sent.clicks(),
            sent.passwordHash() == null ? null : new PasswordHash(sent.passwordHash())));
  }

  static ListLinks list(Call call) {
    ListQuery query = call.query(ListQuery.class);
    return new ListLinks(
        filter(query.filter(), call.domains(), null),
        call.opened(query.cursor()),
        requireNonNullElse(query.limit(), 50),
        query.secrets());
  }

  static BulkCommand bulk(Call call, BulkRequest sent) {
    if (Stream.of(sent.change() != null, sent.delete(), sent.erase())
            .filter(chosen -> chosen)
            .count()
        != 1) {
      throw Refusal.invalid(
          "change", "or delete: true or erase: true is required, but only one of them");
    }
    return new BulkCommand(
        filter(sent.filter().fields(), call.domains(), sent.filter().codes()),
        sent.erase()
            ? BulkCommand.Action.ERASE
            : sent.delete() ? BulkCommand.Action.DELETE : BulkCommand.Action.CHANGE,
        sent.change() == null ? null : BulkChange.of(sent.change()),
        sent.dryRun(),
        call.opened(sent.cursor()));
  }

  /** {@code codes} are the only links to consider, on the filter's domain; or null. */
  public static LinkFilter filter(
      FilterFields sent, Domains domains, @Nullable List<String> codes) {
    String domain = domains.named(sent.domain());
    String hosts = Labels.clean("targetHost", sent.targetHost(), Target.MAX_LENGTH);
    return new LinkFilter(
        sent.q(),
        sent.id(),
        sent.tag(),
        sent.type(),
        sent.status(),
        sent.campaign(),
        sent.externalId(),
        sent.owner(),
        hosts == null ? null : HostList.parse("targetHost", hosts),
        sent.clicked(),
        sent.domain() == null || sent.domain().isBlank() ? null : new LinkFilter.OnDomain(domain),
        codes == null
            ? null
            : codes.stream().map(code -> new LinkAddress(domain, new Code(code))).collect(toSet()));
  }
}
