name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']

# Pushes to one branch take turns, and of those that wait only the newest runs.
concurrency: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: maven }
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      # The runner has Docker, so this includes the LocalStack suite.
      - run: .ci/run

  deploy:
    needs: test
    if: github.ref == 'refs/heads/main' && vars.AWS_ROLE_ARN != ''
    runs-on: ubuntu-latest
    timeout-minutes: 55
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: maven }
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - run: npm ci --ignore-scripts
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - name: Check that this is still the head of main
        id: head
        run: git ls-remote origin refs/heads/main | cut -f1 | sed 's/^/sha=/' >>"$GITHUB_OUTPUT"
        shell: bash
      - run: npx cdk deploy '*-Service' --require-approval never --outputs-file outputs.json
        if: steps.head.outputs.sha == github.sha
      - name: Smoke test
        if: steps.head.outputs.sha == github.sha
        run: scripts/smoke "$(jq -r '.[].Url // empty' outputs.json)"
        env:
          LINKLET_API_KEY: ${{ secrets.LINKLET_API_KEY }}
          SMOKE_TARGET: ${{ vars.SMOKE_TARGET }}

  release:
    needs: test
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: maven }
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - run: scripts/package
      - name: Attach the package to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'See CHANGELOG.md.'
          gh release upload "$GITHUB_REF_NAME" "dist/linklet-${GITHUB_REF_NAME#v}.tar.gz" --clobber
        env:
          GH_TOKEN: ${{ github.token }}
