<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="student04_104_9004_lab">
  <testsuite name="open" tests="2" failures="0">
    <testcase classname="open" name="good/double.j2"></testcase>
    <testcase classname="open" name="bad/word.j2"></testcase>
  </testsuite>
  <testsuite name="hidden-secret" tests="2" failures="1">
    <testcase classname="hidden-secret" name="hidden 1"></testcase>
    <testcase classname="hidden-secret" name="hidden 2">
      <failure message=""></failure></testcase>
  </testsuite>
</testsuites>
