import type { Person } from "@orgworld/core";
import type { Db, Id, IdFormat, Row, Store, Table } from "@orgworld/store";
import type { HtmlEscapedString } from "hono/utils/html";

export type Html = HtmlEscapedString;

/** What a page is made of. Strings are escaped. Other objects are not allowed: Hono could mistake one for markup. */
export type Markup = Html | string | number | boolean | null | undefined | readonly Markup[];

export type Query = Readonly<Partial<Record<string, string>>>;

export const COLORS = ["purple", "blue", "green", "teal", "amber", "red", "grey"] as const;

/** How the inspector and the report mark a system. */
export interface SystemLook {
  /** Its name in grades and pages. Defaults to `name`. */
  readonly title: string;
  /** The `d` of an SVG path, which is stroked on a square of 16. Defaults to a table. */
  readonly icon?: string | undefined;
  /** Defaults to amber. */
  readonly color?: (typeof COLORS)[number] | undefined;
}

/** One request for a page of one world. Do not keep it. */
export interface PageContext {
  readonly db: Store;
  /** The world's time, in milliseconds since 1970. */
  readonly now: number;
  /** Whom connections act as. */
  readonly actor: Person;
  /** The path of the world's overview. A system's pages are under `${root}/systems/<name>`. */
  readonly root: string;
  readonly path: string;
  readonly query: Query;
  /** @internal */
  readonly systems: readonly (SystemLook & {
    name: string;
    tables: readonly Table[];
    ids: readonly IdFormat[];
    pages: Pages;
  })[];
  /** By table, with the defaults filled in. @internal */
  readonly views: ReadonlyMap<string, TableView>;
}

/** A page of the inspector, without its navigation. */
export interface InspectorPage {
  readonly title: string;
  readonly body: Markup;
  /** The entry of the navigation that it belongs to. Defaults to its system's. @internal */
  readonly section?: string;
  /** The body marks its own live parts, so that an update does not empty its forms. @internal */
  readonly marksLiveParts?: boolean;
}

/** A row in a list of mixed rows: a timeline, a search or a story. */
export interface Entry {
  readonly head: Markup;
  readonly body?: Markup;
  readonly isUndated?: boolean;
  /** Shown if the row counts as deleted. Defaults to "Deleted". */
  readonly goneLabel?: string;
}

/** How the inspector shows the rows of one table. */
export interface TableView {
  /** Defaults to a list of the row's fields. */
  page?(context: PageContext, row: Row): InspectorPage;
  /** Defaults to the row's first few values. */
  entry?(context: PageContext, row: Row): Entry;
  /** The text of a link to the row. Defaults to its label. */
  title?(db: Db, row: Row): string;
  /** The columns that search reads. Without them, it skips the table. */
  readonly searched?: readonly string[];
  /** What search reads, if not simply those columns. */
  searchText?(db: Db, row: Row): string;
  /** Its rows are things that happened, and show in the timelines of the rows that they refer to. */
  readonly inTimelines?: boolean;
  /** The column that refers to the row on whose page this one is shown. */
  readonly shownOn?: string;
  /** The column by which a reply refers to the first row of its thread. */
  readonly thread?: string;
}

/** What pages are built from. It is passed in, so that importing `orgworld` does not load the inspector. */
export interface PageParts {
  /** A template tag, which escapes the strings that are put in. */
  readonly html: (strings: TemplateStringsArray, ...values: Markup[]) => Html;
  readonly title: (above: Markup, text: Markup, below?: Markup) => Html;
  readonly card: (name: Markup, body: Markup, aside?: Markup) => Html;
  readonly facts: (all: readonly (readonly [name: Markup, value: Markup])[]) => Html;
  readonly rowLink: (context: PageContext, id: Id | null, text?: Markup) => Markup;
  /** A heading that starts with `>` aligns its column to the right. */
  readonly pagedTable: <Item>(
    context: PageContext,
    all: readonly Item[],
    headings: readonly string[],
    toCells: (item: Item) => readonly Markup[],
  ) => Markup;
  readonly timeline: (context: PageContext, rows: readonly Row[]) => Markup;
}

/** A system's part of the inspector. */
export interface Pages {
  /** By name. `""` is the one that the navigation opens, and defaults to the system's first table. */
  readonly routes?: Readonly<Record<string, (context: PageContext) => InspectorPage>>;
  /** By table. Without this, every table is searched, and its rows show on the rows that they refer to. */
  readonly tables?: Readonly<Record<string, TableView>>;
  /** The tables whose rows stand for a story in this system. */
  readonly headlines?: readonly string[];
  /** The two tables that the overview counts. Defaults to the first two. */
  readonly counted?: readonly string[];
  /** CSS for its pages. Inline styles are blocked. */
  readonly style?: string;
  /** Words in any text that link to its rows, such as `OPS-12`. The pattern needs the flag `g`. */
  readonly keys?: { readonly pattern: RegExp; find(db: Db, key: string): Row | undefined };
  /** The row behind one of the company's own URLs, which lead nowhere in a browser. */
  rowAtUrl?(db: Db, url: URL): Row | undefined;
  /** Further rows for a person's timeline, and a link for their page. */
  aboutPerson?(context: PageContext, person: Person): { readonly rows?: readonly Row[]; readonly link?: Markup };
  /** For the page Connect, from the system's part of a connection. Defaults to that part as JSON. */
  snippets?(access: { readonly url: string; readonly token: string }): {
    readonly shell: string;
    readonly sdk?: { readonly imports: string; readonly code: string };
  };
}
