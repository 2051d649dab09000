package dev.linklet.insights.catalogue;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.files.LinkRow;
import dev.linklet.contract.files.SearchColumns;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.settings.Settings;
import dev.linklet.core.target.HostList;
import dev.linklet.core.target.Target;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes a link's row in the catalogue, which holds nothing that opens a secret or personal link.
 */
public record LinkRows(Seal seal, SearchText text) {
  public LinkRows(Settings settings) {
    this(settings.fileSeal(), new SearchText(settings));
  }

  public LinkRow of(StoredLink stored) {
    Link link = stored.requireLink();
    LinkOptions options = link.options();
    boolean sealed = options.isSecret() || link.isPersonal();
    return new LinkRow(
        link.id(),
        link.workspace().id(),
        stored.revision(),
        link.address().domain(),
        sealed ? null : link.address().code().text(),
        sealed ? seal.close(link.address().key()) : null,
        options.title(),
        options.tags(),
        options.rules().names().toList(),
        link.owner(),
        link.origin().campaign(),
        link.origin().campaignId(),
        link.isPersonal(),
        options.isSecret(),
        /* erased= */ false,
        /* outlived= */ false,
        link.createdAt(),
        options.expiresAt(),
        stored.purgeAt(),
        searchColumns(stored));
  }

  private SearchColumns searchColumns(StoredLink stored) {
    Link link = stored.requireLink();
    LinkOptions options = link.options();
    return new SearchColumns(
        Values.spelling(options.type()),
        options.disabled(),
        options.password() != null,
        link.isUsed(),
        options.startsAt(),
        stored.isDeleted() ? stored.change().at() : null,
        link.origin().importedClicks(),
        text.addressHash(link.address()),
        Optional.ofNullable(link.origin().externalId()).map(Labels::composed).orElse(null),
        options.targets().stream()
            .flatMap(target -> HostList.patternsOf(target.host()))
            .distinct()
            .map(pattern -> options.isSecret() ? text.secretHost(pattern) : pattern)
            .toList(),
        words(link));
  }

  private String words(Link link) {
    LinkOptions options = link.options();
    String labels =
        folded(
            Stream.concat(
                Stream.of(options.title(), link.origin().campaign(), link.origin().externalId())
                    .filter(Objects::nonNull),
                options.tags().stream()));
    if (options.isSecret()) {
      return labels;
    }
    String targetsAndCode =
        folded(
            Stream.concat(
                options.targets().stream().map(Target::text),
                Stream.of("/" + link.address().code())));
    return link.isPersonal()
        ? String.join(
            " ",
            folded(options.targets().stream().map(Target::outline)),
            labels,
            text.hashed(targetsAndCode))
        : targetsAndCode + " " + labels;
  }

  private static String folded(Stream<String> texts) {
    return SearchText.folded(texts.collect(joining(" ")));
  }
}
