package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.link.LinkDetails;
import dev.linklet.link.LinkFilter;
import dev.linklet.link.LinkStore;
import dev.linklet.link.ListLinks;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Settings;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Optional;

/** Finds links, newest first, with a bounded amount of work for each page. */
public record LinkSearch(
    LinkStore links, LinkReader reader, Settings settings, InstantSource clock) {
  private static final int MOST_EXAMINED = 1000;
  private static final int MOST_READS = 8;
  private static final int FILTERED_READ = 250;

  /** Keeps a page within the 6 MB that Lambda can return, however its text has to be escaped. */
  private static final int MOST_CHARACTERS = 700_000;

  public Page<LinkDetails> list(Caller caller, ListLinks command) {
    AccessPolicy.require(
        caller,
        command.withPasswordHashes() ? Permission.READ_PASSWORD_HASHES : Permission.READ_LINKS);
    Instant now = clock.instant();
    Page<StoredLink> page =
        byShortUrl(caller, command.filter(), now).orElseGet(() -> find(caller, command, now));
    return new Page<>(reader.details(page.items()), page.next());
  }

  /** No target can point at this service, so a pasted short URL can mean only its own link. */
  private Optional<Page<StoredLink>> byShortUrl(Caller caller, LinkFilter filter, Instant now) {
    return Optional.ofNullable(filter.text())
        .flatMap(settings::addressOf)
        .map(
            address ->
                new Page<>(
                    reader
                        .find(address)
                        .filter(
                            stored ->
                                AccessPolicy.maySee(caller, stored.requireLink())
                                    && filter.withoutText().admits(stored.requireLink(), now))
                        .stream()
                        .toList(),
                    null));
  }

  private Page<StoredLink> find(Caller caller, ListLinks command, Instant now) {
    var found = new ArrayList<StoredLink>();
    String position = command.cursor();
    int examined = 0;
    int characters = 0;
    for (int read = 0; read < MOST_READS && examined < MOST_EXAMINED; read++) {
      Page<StoredLink> page = links.list(position, read == 0 ? command.limit() + 1 : FILTERED_READ);
      for (StoredLink stored : page.items()) {
        if (stored
            .linkAt(now)
            .filter(link -> AccessPolicy.maySee(caller, link) && command.filter().admits(link, now))
            .isPresent()) {
          characters += stored.requireLink().options().toString().length();
          if (found.size() == command.limit() || characters > MOST_CHARACTERS) {
            return new Page<>(found, position);
          }
          found.add(stored);
        }
        position = stored.requireLink().position();
        examined++;
      }
      if (page.next() == null) {
        return new Page<>(found, null);
      }
    }
    return new Page<>(found, position);
  }
}
