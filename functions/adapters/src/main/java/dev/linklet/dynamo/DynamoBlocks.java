package dev.linklet.dynamo;

import dev.linklet.target.BlockStore;
import java.util.ArrayList;
import java.util.List;

/** Blocked hosts in DynamoDB. They share a partition, which instances read whole and remember. */
public record DynamoBlocks(Table table) implements BlockStore {
  @Override
  public List<Block> list() {
    var blocks = new ArrayList<Block>();
    table.query(
        Expression.inPartition(ItemKind.BLOCK.partition("")),
        item -> blocks.add(new Block(item.key().sort(), item.time("createdAt"))));
    return blocks;
  }

  @Override
  public void add(Block block) {
    table.put(
        Item.at(ItemKind.BLOCK.key("", block.host())).with("createdAt", block.createdAt()),
        new Expression());
  }

  @Override
  public void remove(String host) {
    table.delete(ItemKind.BLOCK.key("", host), new Expression());
  }
}
