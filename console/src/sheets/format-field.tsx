import { SelectField } from "../ui/fields.tsx";
import type { Values } from "../ui/submit.ts";
import { CSV, type Format, WORKBOOK } from "./table.ts";

export const FormatField = ({ hidden }: { hidden?: boolean }) => (
  <SelectField
    label="Save as"
    name="format"
    hidden={hidden}
    options={[
      ["csv", "CSV"],
      ["xlsx", "Excel workbook"],
    ]}
  />
);

export const readFormat = ({ format }: Values): Format => (format === "xlsx" ? WORKBOOK : CSV);
