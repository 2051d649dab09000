package dev.linklet.contract.link;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.option.Edit;
import dev.linklet.core.target.Utm;
import dev.linklet.platform.text.Labels;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A change to UTM parameters. A null component was not sent. */
@Doc(
    "Sets these parameters in each of the link's web targets, and changes nothing else. Blank text"
        + " removes one, and so does null in an edit.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UtmFields(
    @Range(max = Utm.LONGEST_VALUE) @Nullable Edit<String> source,
    @Range(max = Utm.LONGEST_VALUE) @Nullable Edit<String> medium,
    @Range(max = Utm.LONGEST_VALUE) @Nullable Edit<String> campaign,
    @Range(max = Utm.LONGEST_VALUE) @Nullable Edit<String> term,
    @Range(max = Utm.LONGEST_VALUE) @Nullable Edit<String> content) {
  public Utm toUtm() {
    return new Utm(
        ApiJson.tree(this)
            .propertyStream()
            .collect(
                toMap(
                    field -> Utm.key(field.getKey()),
                    field ->
                        Optional.ofNullable(field.getValue().textValue()).map(UtmFields::clean))));
  }

  private static String clean(String value) {
    return requireNonNullElse(Labels.clean("utm", value, Utm.LONGEST_VALUE), "");
  }
}
