<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>lang</artifactId>
  <description>Positions and diagnostics, the syntax and typed trees, types, and the text of the prelude</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
