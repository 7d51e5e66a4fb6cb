import { existsSync } from "node:fs";
import { extname } from "node:path";
import { writePacts } from "@orgworld/contracts";
import { companyTables } from "@orgworld/core";
import { EXPORT_FORMATS, exportRows, isPostgresUrl } from "@orgworld/storage";
import { badOption, choices, OrgworldError, show } from "@orgworld/store";
import type { Command } from "commander";
import { withProgress } from "../progress.ts";
import { handleOf } from "../world.ts";
import { refuseBeside, type SubjectFlags, subjectFrom, withSubjectFlags } from "./subject.ts";
import { collect } from "./world-flags.ts";

interface ExportFlags extends SubjectFlags {
  readonly out: string;
  readonly format?: string;
  readonly system?: readonly string[];
  readonly schema?: string;
  readonly force?: boolean;
}

const FORMATS = [...EXPORT_FORMATS, "snapshot", "pact"] as const;
const FILE_FORMATS = ["sql", "snapshot"];

function chooseFormat({ out, format: given }: ExportFlags): (typeof FORMATS)[number] {
  const ending = extname(out).slice(1).toLowerCase();
  const name = given ?? (isPostgresUrl(out) ? "postgres" : FILE_FORMATS.includes(ending) ? ending : "csv");
  if (!given && name === "csv" && ["csv", "json", "jsonl"].includes(ending))
    throw new OrgworldError(
      "invalid-option",
      "CSV and JSON Lines have a file for each table. Give --out a folder, and --format csv or jsonl.",
    );
  const format = FORMATS.find((each) => each === name);
  if (!format) throw new OrgworldError("invalid-option", `--format is ${show(name)}. ${choices(name, FORMATS)}`);
  // Otherwise a URL would become a folder, with its password in the name.
  if ((format === "postgres") === out.includes("://")) return format;
  throw new OrgworldError(
    "invalid-option",
    "--out must be a postgres:// URL for the format postgres, and a path for any other.",
  );
}

async function exportPacts(flags: ExportFlags): Promise<void> {
  refuseBeside("with the format pact", flags, ["system"]);
  const requests = (await subjectFrom(flags)).world.requests();
  if (requests.length === 0)
    throw new OrgworldError(
      "misuse",
      "This world has had no calls. Name a trial with --run and --trial, or a snapshot with --world.",
    );
  const files = await writePacts(flags.out, requests, { overwrite: flags.force });
  console.log(flags.json ? JSON.stringify({ format: "pact", files }) : `Wrote ${files.join(", ")}.`);
}

async function exportSnapshot(flags: ExportFlags): Promise<void> {
  const { out } = flags;
  refuseBeside("with the format snapshot", flags, ["system"]);
  if (!flags.force && existsSync(out))
    throw new OrgworldError("invalid-file", `${out} exists. Add --force to replace it.`);
  await (await subjectFrom(flags)).world.save(out);
  console.log(flags.json ? JSON.stringify({ format: "snapshot", files: [out] }) : `Wrote ${out}.`);
}

async function exportWorld(flags: ExportFlags): Promise<void> {
  const { out, schema = "public", force = false } = flags;
  const format = chooseFormat(flags);
  if (format !== "postgres" && format !== "sql") refuseBeside(`with the format ${format}`, flags, ["schema"]);
  if (format === "snapshot") return exportSnapshot(flags);
  if (format === "pact") return exportPacts(flags);
  if (!/^[A-Za-z_]\w{0,62}$/.test(schema))
    throw badOption("export", "schema", schema, "up to 63 letters, digits and underscores");
  const { state } = handleOf("export", (await subjectFrom(flags)).world);

  const parts = [{ name: "company", tables: Object.values(companyTables) }, ...state.config.systems];
  const known = parts.map(({ name }) => name);
  const { system: systems = known } = flags;
  for (const name of systems.filter((each) => !known.includes(each)))
    throw new OrgworldError("invalid-option", `--system is ${show(name)}. ${choices(name, known)}`);
  const tables = parts.filter(({ name }) => systems.includes(name)).flatMap((part) => [...part.tables]);

  const rows = await withProgress("Exporting", (onProgress) =>
    exportRows(state, { format, out, tables, systems, schema, force, onProgress }),
  );
  const counts = Object.values(rows);
  const total = counts.reduce((sum, count) => sum + count, 0).toLocaleString("en-US");
  console.log(
    flags.json
      ? JSON.stringify({ format, rows })
      : `Wrote ${total} rows in ${counts.length} tables to ${format === "postgres" ? `the schema ${schema}` : out}.`,
  );
}

export function addExport(program: Command): void {
  withSubjectFlags(program.command("export"))
    .description(
      "write a world's rows as CSV, JSON Lines or SQL, or into Postgres; or a snapshot; or its calls as Pact contracts",
    )
    .requiredOption("--out <place>", "a folder, a file that ends in .sql or .snapshot, or a postgres:// URL")
    .option("--format <name>", `${FORMATS.join(", ")} (default: by --out, and csv for a folder)`)
    .option(
      "--system <name>",
      'only this system\'s tables, or "company" for people and teams; may be repeated',
      collect,
    )
    .option("--schema <name>", "in Postgres (default: public)")
    .option("--force", "replace files or tables that exist")
    .action(exportWorld);
}
