<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>grammar</artifactId>
  <description>The workbench for grammars and lexers</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>host</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>explorer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.vbmacher</groupId>
      <artifactId>java-cup</artifactId>
      <version>${cup.version}</version>
    </dependency>
    <dependency>
      <!-- It runs on the CUP above, and needs Ant only for its Ant task. -->
      <groupId>de.jflex</groupId>
      <artifactId>jflex</artifactId>
      <version>${jflex.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
