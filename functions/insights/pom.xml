<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.linklet</groupId>
    <artifactId>linklet</artifactId>
    <version>3.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>linklet-insights</artifactId>
  <description>The Lambda function that keeps the click files and answers questions about them</description>

  <dependencies>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-features</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The 2.0 line has no library for Intel Macs, where scripts/run must work too. -->
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>1.5.6.0</version>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>s3</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- Lambda needs the library for Linux on arm64, and LocalStack and the rehearsal that for their host. -->
          <filters combine.children="append">
            <filter>
              <artifact>org.duckdb:duckdb_jdbc</artifact>
              <excludes>
                <exclude>*_osx_*</exclude>
                <exclude>*_windows_*</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
