# Runs the suites of the labs up to LAB at each push, and reports the result to GitHub Classroom.
name: Autograding Tests

on: [push, repository_dispatch, workflow_dispatch]

permissions:
  actions: read
  checks: write
  contents: read

jobs:
  run-autograding-tests:
    if: github.actor != 'github-classroom[bot]'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - id: labs
        uses: classroom-resources/autograding-command-grader@v1
        with:
          test-name: labs
          command: make test LAB=1
          timeout: 10
          max-score: 10
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          LABS_RESULTS: ${{ steps.labs.outputs.result }}
        with:
          runners: labs
