<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tau</groupId>
    <artifactId>tau</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>lexer</artifactId>
  <description>Text to tokens</description>

  <dependencies>
    <dependency>
      <groupId>tau</groupId>
      <artifactId>lang</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>de.jflex</groupId>
        <artifactId>jflex-maven-plugin</artifactId>
        <version>${jflex.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <lexDefinitions>
                <lexDefinition>${project.basedir}/Tau.flex</lexDefinition>
              </lexDefinitions>
              <backup>false</backup>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
