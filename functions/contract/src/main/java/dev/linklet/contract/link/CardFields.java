package dev.linklet.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.option.Card;
import dev.linklet.core.option.Edit;
import org.jspecify.annotations.Nullable;

/** A change to a card. A null component was not sent. */
@Doc(
    "What link previewers show. The button and password pages show the title and description too,"
        + " to anybody who has the short URL. Parts left out stay as they are.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record CardFields(
    @Range(max = Card.LONGEST_TITLE) @Nullable Edit<String> title,
    @Range(max = Card.LONGEST_DESCRIPTION) @Nullable Edit<String> description,
    @Doc("The address of an image. Linklet never fetches it.") @Range(max = Card.LONGEST_IMAGE)
        @Nullable Edit<String> image) {
  Card.Change toChange() {
    return new Card.Change(title, description, image);
  }
}
