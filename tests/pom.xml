<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.linklet</groupId>
    <artifactId>linklet</artifactId>
    <version>3.0.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>linklet-tests</artifactId>
  <description>Tests of the whole product, through its handlers and real servers</description>

  <properties>
    <jar.skipIfEmpty>true</jar.skipIfEmpty>
  </properties>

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
      <artifactId>linklet-lambda</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-infra</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.3.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers-localstack</artifactId>
      <version>2.0.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-bench</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-local</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Most tests wait for a server or a browser, so a second one can use the time. -->
          <forkCount>2</forkCount>
          <!-- These tests run long enough for the optimizing compiler to pay. -->
          <argLine>-XX:+UseSerialGC -Dhttp.maxConnections=64 -Dsun.net.httpserver.nodelay=true</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
