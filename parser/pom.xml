<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser</artifactId>
  <description>Tokens to syntax trees</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>lexer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.vbmacher</groupId>
      <artifactId>java-cup</artifactId>
      <version>${cup.version}</version>
    </dependency>
  </dependencies>
</project>
