packages:
  - packages/*
  - examples/*
  - test
  - bench

# A fresh clone installs on its first script, so the README's commands need nothing but Node.
verifyDepsBeforeRun: install
# Scripts set environment variables, which Windows' shell cannot do inline.
shellEmulator: true
updateNotifier: false
ignoredBuiltDependencies:
  - core-js
  - core-js-pure
  - esbuild
