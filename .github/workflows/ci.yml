name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  fresh:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      BATTLESHIP_SERVER: fresh
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: denoland/setup-deno@v2
        with:
          deno-version: v2.x
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
