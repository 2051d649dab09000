package dev.linklet.features.links;

import dev.linklet.contract.bulk.BatchResults;
import dev.linklet.contract.bulk.BulkRequest;
import dev.linklet.contract.bulk.BulkResults;
import dev.linklet.contract.bulk.NewBatch;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.service.Problem;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.links.change.BulkCommand;
import dev.linklet.features.links.change.BulkEditor;
import dev.linklet.features.links.create.BatchCreator;
import dev.linklet.features.links.create.CreateLink;
import dev.linklet.features.links.create.Created;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;
import java.util.function.Supplier;

/** The routes that take many links in one request. */
public record BatchRoutes(BatchCreator creator, BulkEditor editor) {
  public List<Route> routes() {
    return List.of(
        Route.of("POST", "/api/v1/batch", Permission.WRITE_LINKS)
            .slow()
            .named("createLinks", "Make up to 100 links")
            .body(NewBatch.class)
            .answers(200, "One result for each link, in order", BatchResults.class)
            .to(this::create),
        Route.of("POST", "/api/v1/bulk", Permission.WRITE_LINKS)
            .slow()
            .named(
                "changeLinks",
                "Change, delete or erase the links that match; go on until next is null")
            .body(BulkRequest.class)
            .answers(200, "What this call did", BulkResults.class)
            .to(this::change));
  }

  private Response create(Call call) {
    NewBatch batch = call.body(NewBatch.class);
    List<Supplier<CreateLink>> links =
        batch.links().stream()
            .<Supplier<CreateLink>>map(
                link -> () -> LinkRequests.create(link.bind("links", NewLink.class)))
            .toList();
    List<BatchCreator.Result> results =
        creator.create(
            call.actor(), new BatchCreator.Command(links, batch.dryRun(), batch.keepExisting()));
    return Answers.json(200, new BatchResults(results.stream().map(BatchRoutes::render).toList()));
  }

  private Response change(Call call) {
    BulkCommand command = LinkRequests.bulk(call, call.body(BulkRequest.class));
    BulkEditor.Result result = editor.run(call.actor(), command);
    List<BulkResults.BulkFailure> failures =
        result.failures().stream()
            .map(
                failure ->
                    new BulkResults.BulkFailure(
                        failure.address().code().text(),
                        failure.address().domain(),
                        Answers.problem(failure.refusal())))
            .toList();
    return Answers.withStaleUntil(
        Answers.json(
            200,
            new BulkResults(
                result.matched(),
                result.changed(),
                result.changes().stream().map(BulkResults.ChangedLink::of).toList(),
                failures,
                call.sealed(result.next()),
                result.staleUntil(),
                editor.example(command, result).orElse(null))),
        result.staleUntil());
  }

  private static BatchResults.BatchResult render(BatchCreator.Result result) {
    if (result.refusal() != null) {
      Problem problem = Answers.problem(result.refusal());
      return new BatchResults.BatchResult(problem.status(), null, problem);
    }
    Created created = result.created();
    return created == null
        ? new BatchResults.BatchResult(204, null, null)
        : new BatchResults.BatchResult(
            created.isNew() ? 201 : 200, LinkResponse.of(created.details()), null);
  }
}
