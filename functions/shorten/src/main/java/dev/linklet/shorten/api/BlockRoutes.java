package dev.linklet.shorten.api;

import dev.linklet.access.Permission;
import dev.linklet.contract.service.BlockList;
import dev.linklet.contract.service.NewBlock;
import dev.linklet.http.Response;
import dev.linklet.shorten.routing.Answers;
import dev.linklet.shorten.routing.Call;
import dev.linklet.shorten.routing.Route;
import dev.linklet.shorten.targets.Blocks;
import java.util.List;

/** The routes on {@code /blocks}. */
public record BlockRoutes(Blocks blocks) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/blocks", Permission.MANAGE_BLOCKS)
            .named("listBlocks", "List the blocked hosts")
            .answers(200, "The blocks", BlockList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/blocks", Permission.MANAGE_BLOCKS)
            .named("blockHost", "Refuse a host as a target from now on")
            .body(NewBlock.class)
            .answers(201, "The block", BlockList.Block.class)
            .to(this::add),
        Route.of("DELETE", "/api/v1/blocks/{host}", Permission.MANAGE_BLOCKS)
            .named("unblockHost", "Lift a block")
            .answers(204, "Lifted")
            .to(this::remove));
  }

  private Response list(Call call) {
    return Answers.json(
        200, new BlockList(blocks.list(call.caller()).stream().map(BlockList.Block::of).toList()));
  }

  private Response add(Call call) {
    return Answers.json(
        201, BlockList.Block.of(blocks.add(call.caller(), call.body(NewBlock.class).host())));
  }

  private Response remove(Call call) {
    blocks.remove(call.caller(), call.parameter());
    return Response.empty(204);
  }
}
