import { writeZip } from "./write-zip";

const rows = [
  ["Name", "Email", "Amount"],
  ["Ada", "ada@example.test", 12],
  ["Ben", "ben@example.test", 34],
];

export function sampleCsv(): string {
  return rows.map((row) => `${row.join(",")}\r\n`).join("");
}

export function sampleSvg(): string {
  return '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"><circle cx="400" cy="300" r="200" fill="gold"/></svg>';
}

/** One page, which says “Sample”. */
export function samplePdf(): string {
  const drawing = "BT /F1 24 Tf 72 760 Td (Sample) Tj ET";
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
    `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
  ];
  let body = "%PDF-1.4\n";
  let places = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    places += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${places}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
}

/** The rows of the CSV file, as an Excel file. */
export function sampleWorkbook(): Buffer {
  const formats = "http://schemas.openxmlformats.org";
  const [main, links] = [`${formats}/spreadsheetml/2006/main`, `${formats}/officeDocument/2006/relationships`];
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml";
  const link = (kind: string, target: string): string =>
    `<Relationships xmlns="${formats}/package/2006/relationships"><Relationship Id="rId1" Type="${links}/${kind}" Target="${target}"/></Relationships>`;
  const cell = (value: string | number, at: string): string =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map(
    (row, down) =>
      `<row r="${down + 1}">${row.map((value, across) => cell(value, "ABC".charAt(across) + (down + 1))).join("")}</row>`,
  );
  return writeZip({
    "[Content_Types].xml": [
      `<Types xmlns="${formats}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      `<Override PartName="/xl/workbook.xml" ContentType="${type}.sheet.main+xml"/>`,
      `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${type}.worksheet+xml"/></Types>`,
    ].join(""),
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${links}"><sheets><sheet name="Sample" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${main}"><sheetData>${sheet.join("")}</sheetData></worksheet>`,
  });
}
