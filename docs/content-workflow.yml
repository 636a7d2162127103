# Copy this to .github/workflows/content.yml in the repository that holds your games. Then set the
# repository variable PLAYSET to where Playset comes from, as in git+https://HOST/PATH.git@COMMIT.
name: Content
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Playset
        run: pip install "${PLAYSET:?set the repository variable PLAYSET}"
        env:
          PLAYSET: ${{ vars.PLAYSET }}
      - name: Check the content
        run: playset check . --solve --strict --format github
