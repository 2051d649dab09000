import { h } from "../plain/dom.js";
import { field, input, select, showField } from "../plain/forms.js";
import { fieldError } from "../shared/errors.js";
import { preview } from "./recipient-preview.js";
import { columnName, readRecipients } from "./recipients.js";
import { guessHeaderLine, readRows, sheetAt } from "./sheet.js";
import { urlTemplate } from "./url-template.js";

const TYPING_PAUSE = 250;
const ROW_NUMBER = "row";

/**
 * The fields that choose a list, its id column and its target, with a preview that follows them.
 * `read` gives `{sheet, format, recipients, idColumn}`, or throws an error for the field at fault.
 */
export function recipientFields() {
  const file = input("file", {
    type: "file",
    accept: ".csv,.tsv,.txt,text/csv",
    onclick: forgetFile,
    onchange: chooseFile,
  });
  const headerLine = input("headerLine", { type: "number", min: 1, oninput: chooseHeader });
  const id = select("externalId", [], { onchange: chooseId });
  const url = input("url", {
    inputmode: "url",
    placeholder: "https://shop.example/sale?t={Token}",
    oninput: drawPreviewSoon,
  });
  const previewBox = h("div");
  const fields = [
    field("Recipient list", file),
    field("Column names are on line", headerLine),
    field("Recipient's id", id),
  ];
  const urlField = field("Target URL", url);
  urlField.append(
    h(
      "p.hint",
      "A column's name in braces is replaced by each row's cell; write {Name?} if the cell may be empty. Only ids and targets leave this browser.",
    ),
  );
  let rows;
  let format;
  let sheet;
  let problem = fieldError("file", "Choose a CSV file with a row for each recipient.");
  let pause;

  function showProblem(control, error) {
    sheet = undefined;
    problem = fieldError(control.name, error.message);
    previewBox.replaceChildren();
    control.closest(".field").querySelector(".error").textContent = error.message;
  }

  function clearErrors(...controls) {
    for (const control of controls) {
      control.ariaInvalid = null;
      control.closest(".field").querySelector(".error").replaceChildren();
    }
  }

  function showListFields(shown) {
    for (const control of [headerLine, id]) showField(control, shown);
  }

  /** A browser reports no change when the same file is chosen again, although it has been mended. */
  function forgetFile() {
    file.value = "";
    chooseFile();
  }

  async function chooseFile() {
    const [chosen] = file.files;
    showListFields(false);
    showProblem(file, new Error(chosen ? "The file is still being read." : "Choose a CSV file."));
    clearErrors(file);
    if (!chosen) return;
    try {
      const read = await readRows(chosen);
      if (file.files[0] !== chosen) return;
      ({ rows, format } = read);
      showListFields(true);
      guessHeader();
    } catch (error) {
      if (file.files[0] === chosen) showProblem(file, error);
    }
  }

  function guessHeader() {
    try {
      headerLine.value = guessHeaderLine(rows);
    } catch (error) {
      headerLine.value = "";
      return showProblem(headerLine, error);
    }
    chooseHeader();
  }

  function chooseHeader() {
    clearErrors(headerLine, id);
    try {
      sheet = sheetAt(rows, Number(headerLine.value));
    } catch (error) {
      return showProblem(headerLine, error);
    }
    const chosen = id.selectedOptions[0]?.text;
    const option = (name, value) => new Option(name, value, false, name === chosen);
    const names = sheet.header.map((_, column) => columnName(sheet.header, column));
    id.replaceChildren(
      new Option("Choose a column…", ""),
      ...names.map((name, column) => option(name, column)),
      option("The row's number", ROW_NUMBER),
    );
    drawPreview();
  }

  function readList() {
    if (!sheet) throw problem;
    const template = urlTemplate(url.value.trim(), sheet.header);
    const idColumn = ["", ROW_NUMBER].includes(id.value) ? null : Number(id.value);
    return { sheet, format, idColumn, recipients: readRecipients(sheet, idColumn, template) };
  }

  /** Row numbers are no default: once the list is sorted anew, they name other people. */
  function read() {
    const list = readList();
    if (!id.value)
      throw fieldError(
        id.name,
        "Choose the column that tells recipients apart, such as a phone number.",
      );
    return list;
  }

  function chooseId() {
    clearErrors(id);
    drawPreview();
  }

  function drawPreview() {
    if (!sheet) return;
    try {
      previewBox.replaceChildren(preview(readList()));
    } catch (error) {
      previewBox.replaceChildren(preview({ sheet }), h("p.warning", url.value && error.message));
    }
  }

  function drawPreviewSoon() {
    clearErrors(url);
    clearTimeout(pause);
    pause = setTimeout(drawPreview, TYPING_PAUSE);
  }

  showListFields(false);
  return { list: h("div.grid", fields), url: urlField, preview: previewBox, read };
}
