name: Windows

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  msvc:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/AppData/Local/gpuwiz-cache
          key: libraries-${{ hashFiles('installer/bootstrap.ps1') }}
      - name: Build and test
        run: ./installer/bootstrap.ps1 test
      # In a shell of its own, so the wizard has to find Visual Studio by itself.
      - name: Build the sample
        if: ${{ !cancelled() }}
        run: ./build/bin/gpuwiz-cli.exe build sample
