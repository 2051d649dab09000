package dev.linklet.features.shlink;

import dev.linklet.core.actor.Permission;
import dev.linklet.core.option.Tags;
import dev.linklet.features.links.find.TagSearch;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.text.Labels;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Shlink's routes on {@code /tags}. */
record TagRoutes(TagSearch tags, TagChanges changes) {
  private record Renaming(String oldName, String newName) {}

  private record Deletion(List<String> tags) {}

  List<Route> routes(String version) {
    String path = version + "/tags";
    return List.of(
        ShlinkApi.route("GET", path, Permission.READ_LINKS).slow().to(this::list),
        ShlinkApi.route("PUT", path, Permission.WRITE_LINKS).slow().to(this::rename),
        ShlinkApi.route("DELETE", path, Permission.WRITE_LINKS).slow().to(this::delete));
  }

  private Response list(Call call) {
    TagQuery query = ShlinkFields.bind(call.request().query(), TagQuery.class);
    Page<String> all = tags.list(call.actor(), null, TagQuery.MOST_TAGS);
    if (all.next() != null) {
      throw TagQuery.tooMany();
    }
    return Answers.json(
        200,
        Map.of(
            "tags",
            query.page(
                all.items(), tag -> tag, Map.of("tag", Comparator.comparing(Tags::folded)))));
  }

  private Response rename(Call call) {
    Renaming names = ShlinkFields.bind(call.request().fields(), Renaming.class);
    String from = Labels.required("oldName", names.oldName(), Tags.LONGEST);
    String to = Labels.required("newName", names.newName(), Tags.LONGEST);
    return switch (changes.rename(call.actor(), from, to)) {
      case DONE -> Response.empty(204);
      case NO_SUCH_TAG -> ShlinkProblems.tagNotFound();
      case NAME_TAKEN -> ShlinkProblems.tagConflict(to);
    };
  }

  private Response delete(Call call) {
    changes.delete(
        call.actor(), Tags.clean(ShlinkFields.bind(call.request().query(), Deletion.class).tags()));
    return Response.empty(204);
  }
}
