<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>vm</artifactId>
  <description>The stack VM and its debugger</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>workbench</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>codegen</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
