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
      <groupId>tau</groupId>
      <artifactId>host</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.vbmacher</groupId>
      <artifactId>java-cup</artifactId>
      <version>${cup.version}</version>
    </dependency>
    <dependency>
      <!-- Builds the scanner that BNFC writes. -->
      <groupId>de.jflex</groupId>
      <artifactId>jflex</artifactId>
      <version>${jflex.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <!-- CUP's tables hold no names, so `tau show parse` takes them from the grammar. -->
        <directory>${project.basedir}</directory>
        <includes>
          <include>Tau.cup</include>
        </includes>
        <targetPath>tau/parser</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>com.github.vbmacher</groupId>
        <artifactId>cup-maven-plugin</artifactId>
        <version>${cup.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <cupDefinition>${project.basedir}/Tau.cup</cupDefinition>
              <packageName>tau.parser</packageName>
              <className>Grammar</className>
              <symbolsName>Terminals</symbolsName>
              <expectedConflicts>0</expectedConflicts>
              <!-- Positions would swell the method of actions beyond what HotSpot compiles. -->
              <noPositions>true</noPositions>
              <noSummary>true</noSummary>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
