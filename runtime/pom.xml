<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>runtime</artifactId>
  <description>What compiled programs call</description>
</project>
