const { createWorld } = require("orgworld");
const { openSql } = require("orgworld/sql");

createWorld({ preset: "startup" })
  .then(openSql)
  .catch((error) => console.log(error.message));
