package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.find.LinkSearch;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Links in numbered pages, for clients that know no cursors. A page costs as much as all before it,
 * so there is a limit.
 */
public record NumberedPages(LinkSearch search, LinkReader reader) {
  public static final int MOST_ON_A_PAGE = 1000;

  private static final int READ = 1000;
  private static final int MOST_READS = 10;

  /** Keeps a page within the 6 MB that Lambda can return. */
  private static final int MOST_CHARACTERS = 700_000;

  /**
   * One page of the links that pass both {@code filter} and {@code also}.
   *
   * @param from the earliest creation time, or null
   * @param until a time after the latest, or null
   * @param number from 1
   */
  public record Command(
      LinkFilter filter,
      Predicate<Link> also,
      @Nullable Instant from,
      @Nullable Instant until,
      int number,
      int size) {}

  /** {@code total} is null if the end of the list was not reached. */
  public record Result(List<LinkDetails> links, @Nullable Integer total) {}

  public Result read(Actor actor, Command command) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    long end = (long) command.number() * command.size();
    var found = new ArrayList<StoredLink>();
    String cursor = command.until() == null ? null : position(command.until());
    String oldest = position(requireNonNullElse(command.from(), Instant.EPOCH));
    boolean more = true;
    for (int reads = 0; more && found.size() < end; reads++) {
      if (reads == MOST_READS) {
        throw Refusal.invalid(
            "page",
            "lies beyond the "
                + MOST_READS * READ
                + " links that one call reads; narrow the list by a date range or a tag");
      }
      Page<StoredLink> page =
          search.find(
              actor, command.filter(), cursor, reads == 0 ? (int) Math.min(READ, end) : READ);
      page.items().stream()
          .filter(
              stored ->
                  stored.requireLink().position().compareTo(oldest) > 0
                      && command.also().test(stored.requireLink()))
          .forEachOrdered(found::add);
      cursor = page.next();
      more = cursor != null && cursor.compareTo(oldest) > 0;
    }
    List<StoredLink> links =
        found.stream().skip(end - command.size()).limit(command.size()).toList();
    if (links.stream().mapToInt(stored -> stored.requireLink().options().toString().length()).sum()
        > MOST_CHARACTERS) {
      throw Refusal.invalid(
          "itemsPerPage", "gives more text than an answer can hold; ask for fewer");
    }
    return new Result(reader.details(links), more ? null : found.size());
  }

  /** Sorts before every link made at that time. */
  private static String position(Instant time) {
    return Page.position(time, new UUID(0, 0));
  }
}
