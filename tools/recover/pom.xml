<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.linklet</groupId>
    <artifactId>linklet</artifactId>
    <version>3.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>linklet-recover</artifactId>
  <description>Puts links back as a restored table has them</description>

  <dependencies>
    <!-- These two are listed here, or Maven would take them as the command line does, without their libraries. -->
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-platform</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-local</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
