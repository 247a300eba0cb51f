# Copy to .github/workflows/pictures.yml. It renders scenes/*.toml and compares a frame of each second with those in expected/.
# Set the repository variable SWARD_ARCHIVE_URL to where you keep the portable Linux archive.
name: Pictures

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4

      - name: Install sward
        env:
          ARCHIVE_URL: ${{ vars.SWARD_ARCHIVE_URL }}
        run: |
          mkdir "$RUNNER_TEMP/sward"
          curl --fail --silent --show-error --location "$ARCHIVE_URL" | tar -xz -C "$RUNNER_TEMP/sward" --strip-components=1
          echo "$RUNNER_TEMP/sward/bin" >> "$GITHUB_PATH"

      # The cpu back end gives the same pixels on every machine, so the comparison can be exact.
      - name: Render
        run: sward render scenes/*.toml --backend cpu --set time.fps=1 -o 'actual/{name}/{variant}/###.png'

      # To accept a change, render on your own machine and run: sward diff expected actual --update
      - name: Compare
        run: sward diff expected actual --report report

      - name: Summarise
        if: ${{ !cancelled() && hashFiles('report/summary.md') != '' }}
        run: cat report/summary.md >> "$GITHUB_STEP_SUMMARY"

      - name: Upload the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: pictures-report
          path: report
