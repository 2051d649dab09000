import { useState } from "preact/hooks";
import { viewState } from "../shared/address.js";
import type { Values } from "./submit.ts";

/** A view's own state, kept in its address so that Back, a reload and a copied address restore it. */
export function useAddressValues(): [Values, (values: Values) => void] {
  const [address] = useState(viewState);
  const [values, setValues] = useState<Values>(address.values);
  function save(next: Values): void {
    address.save(next);
    setValues(next);
  }
  return [values, save];
}
