<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.linklet</groupId>
    <artifactId>linklet</artifactId>
    <version>3.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>linklet-features</artifactId>
  <description>A package for each feature, with its routes, use cases and stored items</description>

  <dependencies>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-contract</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-jvm</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sqids</groupId>
      <artifactId>sqids</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <version>1.3.0</version>
    </dependency>
  </dependencies>
</project>
