/** Says, after the main suite, what it leaves to the others. */
export function teardown() {
  console.log(
    "Skipped, because they need more time or more than Node: the sweeps over many seeds, and the tests on Postgres, of migrate, in a browser, of the Python SDKs, of stock clients behind the proxy, of Pact, of the vendors' contracts and of the installed package. .ci/run runs them.",
  );
}
