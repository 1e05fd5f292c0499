<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>jasmin</artifactId>
  <description>JVM assembly as data, with no knowledge of Tau</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>lang</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ca.mcgill.sable</groupId>
      <artifactId>jasmin</artifactId>
      <version>3.0.3</version>
      <exclusions>
        <exclusion>
          <groupId>ca.mcgill.sable</groupId>
          <artifactId>java_cup</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.github.vbmacher</groupId>
      <artifactId>java-cup</artifactId>
      <version>${cup.version}</version>
    </dependency>
  </dependencies>
</project>
