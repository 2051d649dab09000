package dev.linklet.contract.workspace;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.option.Edit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A workspace's settings. A null component was not sent. */
@Doc("Fields left out stay as they are. Null clears one.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record WorkspaceEdit(
    @Doc("The default is its name.") @Range(max = WorkspaceEdit.LONGEST_TITLE)
        @Nullable Edit<String> title,
    @Doc(
            "The service's admins only. If any, the only domains on which it makes links. They are"
                + " then closed to workspaces that do not list them.")
        @Nullable Edit<List<String>> domains,
    @Doc("The service's admins only. The role that each of the provider's groups has here.")
        @Nullable Edit<Map<String, Scope>> groups,
    @Doc("Where the team shares links.") @Range(max = Channel.MOST)
        @Nullable Edit<List<Channel>> channels,
    @Doc(
            "For QR codes: a PNG of up to 48 KB and 1,024 pixels each way, in Base64 or as a data"
                + " URL.")
        @Nullable Edit<String> logo) {
  public static final int LONGEST_TITLE = 100;
}
