package dev.linklet.core.link;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.rule.Rule;
import dev.linklet.core.target.FurtherPath;
import dev.linklet.core.target.Target;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The part of a link that a redirect needs.
 *
 * @param options without the title and the tags
 * @param personal as {@link Link#isPersonal} says
 */
public record Destination(
    UUID linkId,
    Workspace workspace,
    LinkOptions options,
    @Nullable UUID campaignId,
    boolean personal) {
  public Status status(Instant now) {
    return Status.byTime(options.startsAt(), options.expiresAt(), now);
  }

  /** {@code rule} is an index that {@link Rules#match} gave. */
  public Target targetOf(int rule) {
    return options.rules().at(rule).map(Rule::target).orElse(options.target());
  }

  /** With as much of the visitor's path and query as the link passes on. */
  public String location(int rule, FurtherPath path, String query) {
    return options.forwardQuery() || options.forwardPath()
        ? targetOf(rule)
            .extended(
                options.forwardPath() ? path : FurtherPath.NONE,
                options.forwardQuery() ? query : "")
        : targetOf(rule).text();
  }
}
