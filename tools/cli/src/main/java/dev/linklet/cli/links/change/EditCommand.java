package dev.linklet.cli.links.change;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.cli.links.arguments.FilterFlags;
import dev.linklet.cli.links.arguments.LinkFlags;
import dev.linklet.cli.links.arguments.LinkName;
import dev.linklet.contract.bulk.BulkRequest;
import dev.linklet.contract.bulk.BulkRequest.BulkFilter;
import dev.linklet.contract.bulk.BulkRequest.ChangeFields;
import dev.linklet.contract.bulk.BulkRequest.ReplaceUrl;
import dev.linklet.contract.bulk.BulkResults;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.LinkResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "edit",
    description = {
      "Retarget, renew or relabel a link, or all that match the filters. What is not named stays"
          + " as it is.",
      "--tag and --type need a CODE. With filters, choose links by --where-tag and --where-type,"
          + " and change them by --set-tags and --set-type."
    })
public final class EditCommand extends ChangeCommand {
  @Option(names = "--url", description = "The new target.")
  @Nullable String url;

  @Option(
      names = "--replace-url",
      arity = "2",
      paramLabel = "FROM TO",
      hideParamSyntax = true,
      description = "Swap the start of the target, and keep the rest.")
  List<String> replacement = new ArrayList<>();

  @Option(names = "--add-tag", paramLabel = "TAG", split = ",", description = "Add these tags.")
  @Nullable List<String> addedTags;

  @Option(
      names = "--remove-tag",
      paramLabel = "TAG",
      split = ",",
      description = "Remove these tags.")
  @Nullable List<String> removedTags;

  @Option(names = "--set-tags", paramLabel = "TAG", split = ",", description = "Replace all tags.")
  @Nullable List<String> newTags;

  @Option(names = "--set-type", paramLabel = "TYPE", description = "Change the type.")
  @Nullable String newType;

  @Option(
      names = "--set-owner",
      paramLabel = "KEY",
      description = "Admins only: hand it to the key with this id.")
  @Nullable String newOwner;

  @Option(
      names = "--clear",
      paramLabel = "FIELD",
      split = ",",
      description =
          "Remove title, tags, password, maxVisits, startsAt, rules, expiredUrl, utm or card.")
  List<String> cleared = new ArrayList<>();

  @Mixin LinkFlags options = new LinkFlags();
  @Mixin FilterFlags filters = new FilterFlags();

  @Override
  FilterFlags filters() {
    return filters;
  }

  @Override
  int changeOne(LinkName name) throws IOException {
    ChangeFields change = change();
    LinkResponse link =
        dependsOnTheLink()
            ? changeInBulk(name, change)
            : api().sendUntilAnswered("PATCH", name.path(), change.edit(), LinkResponse.class);
    return showMembers(link);
  }

  @Override
  int changeMatching() throws IOException {
    if (options.fields().has("tags")) {
      throw badArguments(
          "Without a CODE, --tag could mean two things: use --where-tag to choose links, or"
              + " --add-tag or --set-tags to change them");
    }
    if (options.fields().has("type")) {
      throw badArguments(
          "Without a CODE, --type could mean two things: use --where-type to choose links, or"
              + " --set-type to change them");
    }
    return applyToMatching(BulkJob.Action.CHANGE, change());
  }

  /** Only {@code POST /bulk} takes these changes. */
  private boolean dependsOnTheLink() {
    return addedTags != null || removedTags != null || !replacement.isEmpty();
  }

  private LinkResponse changeInBulk(LinkName name, ChangeFields change) throws IOException {
    Api api = api();
    Map<String, String> domain = name.domain() == null ? Map.of() : Map.of("domain", name.domain());
    var only = new BulkFilter(FilterFlags.fields(domain), List.of(name.code().text()));
    var request =
        new BulkRequest(
            only, change, /* delete= */ false, /* erase= */ false, /* dryRun= */ false, null);
    BulkResults results = api.sendUntilAnswered("POST", "/bulk", request, BulkResults.class);
    if (!results.failures().isEmpty()) {
      throw new IOException(results.failures().get(0).error().detail());
    }
    LinkResponse link = api.get(name.path(), LinkResponse.class);
    if (results.changed() == 0) {
      err().println("This changed nothing.");
    }
    return link;
  }

  private ChangeFields change() throws IOException {
    if (replacement.size() > 2) {
      throw badArguments("--replace-url can be given only once");
    }
    ObjectNode fields = options.fields();
    if ((newTags != null && fields.has("tags")) || (newType != null && fields.has("type"))) {
      throw badArguments("--set-tags and --set-type take the place of --tag and --type");
    }
    Optional.ofNullable(url).ifPresent(value -> fields.put("url", value));
    Optional.ofNullable(newOwner).ifPresent(value -> fields.put("owner", value));
    Optional.ofNullable(newType).ifPresent(value -> fields.put("type", value));
    Optional.ofNullable(newTags).ifPresent(values -> fields.set("tags", ApiJson.tree(values)));
    cleared.forEach(fields::putNull);
    if (fields.isEmpty() && !dependsOnTheLink()) {
      throw new IOException("Nothing to change; see linklet edit --help");
    }
    return new ChangeFields(
        ApiJson.bind(fields, false, LinkEdit.class),
        addedTags,
        removedTags,
        replacement.isEmpty() ? null : new ReplaceUrl(replacement.get(0), replacement.get(1)));
  }
}
