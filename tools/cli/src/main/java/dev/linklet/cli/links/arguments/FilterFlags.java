package dev.linklet.cli.links.arguments;

import dev.linklet.cli.client.Query;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.link.FilterFields;
import dev.linklet.platform.fault.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The filters of {@code list}, {@code export}, {@code edit} and {@code delete}. Each is named as
 * its field of {@link FilterFields}.
 */
public class FilterFlags {
  private final Map<String, String> values = new LinkedHashMap<>();

  /** For a command that sets nothing, where {@code --tag} can only be a filter. */
  public static final class WithShortNames extends FilterFlags {
    @Option(names = "--tag", paramLabel = "TAG", description = "The same as --where-tag.")
    void shortTag(String value) {
      tag(value);
    }

    @Option(names = "--type", paramLabel = "TYPE", description = "The same as --where-type.")
    void shortType(String value) {
      type(value);
    }

    @Option(names = "--owner", paramLabel = "KEY", description = "The same as --where-owner.")
    void shortOwner(String value) {
      owner(value);
    }
  }

  @Option(
      names = {"-q", "--search"},
      paramLabel = "TEXT",
      description = "Only links with each of these words in the code, target or title.")
  void search(String value) {
    put("q", value);
  }

  @Option(names = "--where-id", paramLabel = "UUID", description = "Only the link with this id.")
  void id(String value) {
    put("id", value);
  }

  @Option(names = "--where-tag", paramLabel = "TAG", description = "Only links with this tag.")
  void tag(String value) {
    put("tag", value);
  }

  @Option(
      names = "--where-type",
      paramLabel = "TYPE",
      description = "Only normal, once or permanent links.")
  void type(String value) {
    put("type", value);
  }

  @Option(
      names = "--where-owner",
      paramLabel = "KEY",
      description = "Only links of the key with this id.")
  void owner(String value) {
    put("owner", value);
  }

  @Option(
      names = "--status",
      paramLabel = "STATUS",
      description = "Only active, scheduled, expired, used, disabled or deleted links.")
  void status(String value) {
    put("status", value);
  }

  @Option(names = "--campaign", paramLabel = "NAME", description = "Only this campaign's links.")
  void campaign(String value) {
    put("campaign", value);
  }

  @Option(names = "--external-id", paramLabel = "ID", description = "Only links with this id.")
  void externalId(String value) {
    put("externalId", value);
  }

  @Option(
      names = "--target-host",
      paramLabel = "HOST",
      description = "Only links to example.com, or to *.example.com.")
  void targetHost(String value) {
    put("targetHost", value);
  }

  @Option(
      names = "--clicked",
      negatable = true,
      description = "Only links that have clicks, or only those that have none.")
  void clicked(boolean value) {
    put("clicked", String.valueOf(value));
  }

  @Option(names = "--domain", paramLabel = "HOST", description = "Only links on this domain.")
  void domain(String value) {
    put("domain", value);
  }

  public @Nullable String domain() {
    return values.get("domain");
  }

  public Query toQuery() {
    var query = new Query();
    values.forEach(query::with);
    return query;
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  public boolean hasMoreThanDomain() {
    return !Set.of("domain").containsAll(values.keySet());
  }

  public FilterFields toFields() {
    return fields(values);
  }

  public static FilterFields fields(Map<String, String> values) {
    return ApiJson.bind(ApiJson.tree(values), true, FilterFields.class);
  }

  private void put(String name, String value) {
    if (values.putIfAbsent(name, value) != null) {
      throw Refusal.invalid(name, "is given twice; a filter takes one value");
    }
  }
}
