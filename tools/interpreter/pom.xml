<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>interpreter</artifactId>
  <description>The reference interpreter</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>checker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>host</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
