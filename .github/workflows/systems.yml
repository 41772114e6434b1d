name: Windows and macOS

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --only-binary ":all:" --constraint constraints.txt --editable ".[dev]"
      - name: Compile the bots
        run: python -m keezen.bots.warm_up
      - name: The tests that need no browser and no PostgreSQL
        run: python -m pytest --numprocesses=auto -m "not slow"
      - name: Install the wheel, and ask its server for everything
        run: python scripts/try_wheel.py

  download:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install --yes nsis
      - run: ./package
      - name: Attach both files to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/Keezen-setup.exe dist/Keezen-windows.zip
