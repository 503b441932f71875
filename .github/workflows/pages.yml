name: Publish the site

on:
  push:
    branches: [main]
  pull_request:
  # A new fork has had no push yet, so its owner starts the first run by hand.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.ref == 'refs/heads/main' }}
    steps:
      # First, so that a fork with Pages switched off hears of it at once.
      - name: Find the site's address
        id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Test
        run: python3 build.py test
      - name: Build
        if: env.PUBLISH == 'true'
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        # Pages gives an http:// address until "Enforce HTTPS" is on, and Canvas would block that one.
        run: python3 build.py --url "${ADDRESS/#http:/https:}"
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
