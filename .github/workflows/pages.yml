# Publishes the pocket edition. In the repository's settings, set Pages > Source to GitHub Actions.
name: Pocket edition

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: python3 app.py pocket -o site
      # For any other host: GitHub offers it as a zip on the run's page, even if Pages is off.
      - uses: actions/upload-artifact@v7
        with:
          name: cricket-companion-site
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publishing.outputs.page_url }}
    steps:
      - id: publishing
        uses: actions/deploy-pages@v5
