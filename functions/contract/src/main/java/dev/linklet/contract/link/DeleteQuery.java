package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.NoBlanks;
import dev.linklet.platform.fault.Refusal;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The query of a delete. */
@NoBlanks
public record DeleteQuery(
    @Doc(
            "Admins only: delete for good, also a link that is deleted already, and the earlier"
                + " links that had this code.")
        boolean erase,
    @Doc("With erase: the id of the only link to erase.") @Nullable UUID id) {
  public DeleteQuery {
    if (id != null && !erase) {
      throw Refusal.invalid("id", "goes only with erase=true");
    }
  }
}
