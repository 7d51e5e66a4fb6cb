/** Each of these changes how a value or a query is read or written, and a server, a database, a role or a URL can set it. */
const SETTINGS = {
  array_nulls: "on",
  bytea_output: "hex",
  client_encoding: "'UTF8'",
  DateStyle: "'ISO, MDY'",
  default_text_search_config: "'pg_catalog.english'",
  extra_float_digits: "3",
  IntervalStyle: "postgres",
  lc_monetary: "'C'",
  lc_numeric: "'C'",
  lc_time: "'C'",
  quote_all_identifiers: "off",
  search_path: "pg_catalog, pg_temp, public",
  standard_conforming_strings: "on",
  TimeZone: "'UTC'",
  timezone_abbreviations: "'Default'",
  transform_null_equals: "off",
  xmlbinary: "base64",
  xmloption: "content",
};

/** Starts every transaction. The settings end with it, so they hold behind a pooler and leave a psql session as it was. */
export const BEGIN = [
  "BEGIN ISOLATION LEVEL READ COMMITTED",
  ...Object.entries(SETTINGS).map(([name, value]) => `SET LOCAL ${name} = ${value}`),
].join(";\n");
