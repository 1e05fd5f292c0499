<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>codegen</artifactId>
  <description>Lowering, optimisation, the emitters, and the order of the passes</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>checker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>jasmin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>host</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
