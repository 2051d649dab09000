package dev.linklet.features.blocks;

import dev.linklet.contract.service.BlockList;
import dev.linklet.contract.service.NewBlock;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.links.Links;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;
import java.util.function.Function;

/** The routes on {@code /blocks}. */
public record BlockRoutes(Blocks blocks) {
  /**
   * Gives each workspace its routes, and makes its target rules refuse what is blocked. All share
   * one memory of the blocks.
   */
  public static Function<Links, List<Route>> forEachWorkspace(Dependencies instance) {
    var blocks = new Blocks(instance);
    return links -> {
      links.targets().alsoRefuse(blocks::isBlocked);
      return new BlockRoutes(blocks).routes();
    };
  }

  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/blocks", Permission.MANAGE_SERVICE)
            .named("listBlocks", "List the blocked hosts")
            .answers(200, "The blocks", BlockList.class)
            .to(this::list),
        Route.of("POST", "/api/v1/blocks", Permission.MANAGE_SERVICE)
            .named("blockHost", "Refuse a host as a target from now on")
            .body(NewBlock.class)
            .answers(201, "The block", BlockList.Block.class)
            .to(this::add),
        Route.of("DELETE", "/api/v1/blocks/{host}", Permission.MANAGE_SERVICE)
            .named("unblockHost", "Lift a block")
            .answers(204, "Lifted")
            .to(this::remove));
  }

  private Response list(Call call) {
    return Answers.json(
        200, new BlockList(blocks.list(call.actor()).stream().map(BlockRoutes::render).toList()));
  }

  private Response add(Call call) {
    return Answers.json(201, render(blocks.add(call.actor(), call.body(NewBlock.class).host())));
  }

  private static BlockList.Block render(BlockStore.Block block) {
    return new BlockList.Block(block.host(), block.createdAt());
  }

  private Response remove(Call call) {
    blocks.remove(call.actor(), call.parameter());
    return Response.empty(204);
  }
}
