<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="student-03">
  <testsuite name="open" tests="2" failures="2">
    <testcase classname="open" name="good/double.j2">
      <failure message="there is no program ./compile"></failure></testcase>
    <testcase classname="open" name="bad/word.j2">
      <failure message="there is no program ./compile"></failure></testcase>
  </testsuite>
  <testsuite name="hidden-secret" tests="2" failures="2">
    <testcase classname="hidden-secret" name="hidden 1">
      <failure message="there is no program ./compile"></failure></testcase>
    <testcase classname="hidden-secret" name="hidden 2">
      <failure message="there is no program ./compile"></failure></testcase>
  </testsuite>
</testsuites>
