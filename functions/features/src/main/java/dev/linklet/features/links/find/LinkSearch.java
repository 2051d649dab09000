package dev.linklet.features.links.find;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.links.find.LinkSources.Candidate;
import dev.linklet.platform.table.Page;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds links, newest first, with a bounded amount of work for each page. */
public record LinkSearch(
    LinkSources sources, LinkReader reader, Settings settings, InstantSource clock) {
  private static final int MOST_EXAMINED = 1000;
  private static final int MOST_READS = 8;
  private static final int FILTERED_READ = 250;

  /** Keeps a page within the 6 MB that Lambda can return, however its text has to be escaped. */
  public static final int MOST_CHARACTERS = 750_000;

  /** What a link adds to a page. */
  public static int characters(StoredLink stored) {
    return stored.requireLink().toString().length() + stored.address().code().inUrl().length();
  }

  public Page<LinkDetails> list(Actor actor, ListLinks command) {
    AccessPolicy.require(
        actor,
        command.withPasswordHashes() ? Permission.READ_PASSWORD_HASHES : Permission.READ_LINKS);
    Page<StoredLink> page = find(actor, command.filter(), command.cursor(), command.limit());
    return new Page<>(reader.details(page.items()), page.next());
  }

  public Page<StoredLink> find(Actor actor, LinkFilter asked, @Nullable String cursor, int limit) {
    LinkFilter filter = resolved(asked);
    return find(actor, filter, sources.of(filter), cursor, limit);
  }

  /** Among the deleted links whose codes have gone to others. */
  public Page<StoredLink> findEarlier(
      Actor actor, LinkFilter asked, @Nullable String cursor, int limit) {
    return find(actor, resolved(asked), sources.earlier(), cursor, limit);
  }

  /** No target can point at this service, so a pasted short URL can mean only its own link. */
  public LinkFilter resolved(LinkFilter asked) {
    return Optional.ofNullable(asked.text())
        .flatMap(settings.domains()::addressOf)
        .map(address -> asked.onlyAt(Set.of(address)))
        .orElse(asked);
  }

  private Page<StoredLink> find(
      Actor actor,
      LinkFilter filter,
      LinkSources.Source source,
      @Nullable String cursor,
      int limit) {
    var found = new ArrayList<StoredLink>();
    String position = cursor;
    int examined = 0;
    int characters = 0;
    for (int read = 0; read < MOST_READS && examined < MOST_EXAMINED; read++) {
      Page<Candidate> page = source.read(position, read == 0 ? limit + 1 : FILTERED_READ);
      Set<StoredLink> matches = matching(actor, filter, page.items());
      for (Candidate candidate : page.items()) {
        StoredLink stored = candidate.stored();
        if (matches.contains(stored)) {
          characters += characters(stored);
          if (found.size() == limit || characters > MOST_CHARACTERS) {
            return new Page<>(found, position);
          }
          found.add(stored);
        }
        position = candidate.position();
        examined++;
      }
      if (page.next() == null) {
        return new Page<>(found, null);
      }
    }
    return new Page<>(found, position);
  }

  private Set<StoredLink> matching(Actor actor, LinkFilter filter, List<Candidate> candidates) {
    Instant now = clock.instant();
    List<StoredLink> admitted =
        candidates.stream()
            .map(Candidate::stored)
            .filter(
                stored ->
                    stored
                        .contentAt(now, settings.retention())
                        .filter(
                            link -> AccessPolicy.maySee(actor, link) && filter.admits(stored, now))
                        .isPresent())
            .toList();
    Stream<StoredLink> matches =
        filter.clicked() == null
            ? admitted.stream()
            : reader.details(admitted).stream()
                .filter(
                    link ->
                        Objects.equals(
                            filter.clicked(), requireNonNull(link.clicks()).clicks() > 0))
                .map(LinkDetails::stored);
    return matches.collect(toSet());
  }
}
