package dev.linklet.recover;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.contract.history.HistoryPage;
import dev.linklet.contract.history.Restoration;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.LinkPage;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a live link back to the revision that a restored table has. The service makes that change
 * as it makes any restore, so spent visits stay spent, blocks apply, and the cache, the history and
 * webhooks follow.
 *
 * @param clicked only links that have clicks now, or only those that have none; null for all
 * @param named whether the user has named the links, and so may reopen them
 */
record LinkRecovery(Api api, @Nullable Boolean clicked, boolean named, boolean dryRun) {
  private static final Set<String> LEFT_BY_A_RESTORE = Set.of("owner", "locked", "workspace");

  private static final List<String> OPTIONS =
      RecordFields.namesOf(LinkEdit.class).stream()
          .filter(name -> !LEFT_BY_A_RESTORE.contains(name))
          .toList();

  /** {@code remark} is empty if the link needs no line of its own. */
  record Result(StoredLink copy, Outcome outcome, String remark) {
    Optional<String> line() {
      LinkAddress address = copy.address();
      return remark.isEmpty()
          ? Optional.empty()
          : Optional.of(
              address.code()
                  + (address.domain() == null ? "" : " on " + address.domain())
                  + ": "
                  + remark);
    }
  }

  Result recover(StoredLink copy) {
    Api inside = api.in(copy.requireLink().workspace().name());
    var name = new LinkName(copy.address().code(), copy.address().domain());
    try {
      LinkResponse live =
          inside
              .find(name.path("/history", new Query().with("limit", 1)), HistoryPage.class)
              .stream()
              .flatMap(page -> page.revisions().stream())
              .map(HistoryPage.RevisionResponse::link)
              .filter(link -> copy.isAbout(link.id()))
              .findFirst()
              .orElse(null);
      return live == null
          ? new Result(copy, Outcome.GONE, "is no longer there")
          : recover(inside, name, copy, live);
    } catch (Api.Refused refused) {
      return new Result(copy, Outcome.REFUSED, requireNonNull(refused.getMessage()));
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException(
              "Stopped before the end; run the same command again to finish. " + e.getMessage(),
              e));
    }
  }

  private Result recover(Api inside, LinkName name, StoredLink copy, LinkResponse live)
      throws IOException {
    if (clicked != null && clicked != (requireNonNullElse(live.clicks(), 0L) > 0)) {
      return new Result(copy, Outcome.NOT_CHOSEN, "");
    }
    if (live.revision() == copy.revision()) {
      return new Result(copy, Outcome.UNCHANGED, "");
    }
    LinkOptions earlier = copy.requireLink().options();
    boolean samePassword =
        Objects.equals(
            passwordHashOf(inside, live),
            earlier.password() == null ? null : earlier.password().text());
    List<String> differences = differences(copy, live, samePassword);
    if (differences.isEmpty()) {
      return new Result(copy, Outcome.UNCHANGED, "");
    }
    Optional<String> closure = closure(earlier, live, samePassword);
    if (closure.isPresent() && !named) {
      return new Result(copy, Outcome.KEPT_CLOSED, closure.get() + ", and stays as it is");
    }
    if (dryRun) {
      return new Result(
          copy, Outcome.WOULD_RECOVER, "would get back its " + String.join(", ", differences));
    }
    inside.sendIfUnchanged(
        live, name.path("/restore", new Query()), new Restoration(copy.revision()));
    return new Result(copy, Outcome.RECOVERED, "");
  }

  private static @Nullable String passwordHashOf(Api inside, LinkResponse live) throws IOException {
    if (!live.hasPassword()) {
      return null;
    }
    Query itself =
        new Query()
            .with("q", live.shortUrl())
            .with("secrets", true)
            .with("status", live.status() == Status.DELETED ? "deleted" : null);
    return inside.get("/links" + itself, LinkPage.class).links().stream()
        .map(LinkResponse::passwordHash)
        .filter(Objects::nonNull)
        .findAny()
        .orElse("");
  }

  private static List<String> differences(
      StoredLink copy, LinkResponse live, boolean samePassword) {
    JsonNode then =
        ApiJson.tree(
            LinkResponse.of(
                new LinkDetails(copy, live.shortUrl(), live.status(), null, null, null)));
    JsonNode now = ApiJson.tree(live);
    return Stream.concat(
            live.status() == Status.DELETED ? Stream.of("status") : Stream.empty(),
            OPTIONS.stream()
                .filter(
                    option ->
                        option.equals("password")
                            ? !samePassword
                            : !then.path(option).equals(now.path(option))))
        .toList();
  }

  /** What somebody has since done to keep visitors out, which they may have had good reason for. */
  private static Optional<String> closure(
      LinkOptions earlier, LinkResponse live, boolean samePassword) {
    int limit =
        live.type() == LinkType.ONCE ? 1 : requireNonNullElse(live.maxVisits(), Integer.MAX_VALUE);
    if (live.status() == Status.DELETED) {
      return Optional.of("has been deleted");
    }
    if (live.disabled() && !earlier.disabled()) {
      return Optional.of("has been disabled");
    }
    if (live.hasPassword() && !samePassword) {
      return Optional.of("has a new password");
    }
    return limit < earlier.visitLimit().orElse(Integer.MAX_VALUE)
        ? Optional.of("has a lower limit on its visits")
        : Optional.empty();
  }
}
