<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.linklet</groupId>
    <artifactId>linklet</artifactId>
    <version>3.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>linklet-local</artifactId>
  <description>Runs the real handlers on one machine; never deployed</description>

  <properties>
    <main.class>dev.linklet.local.Launcher</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-redirect</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-shorten</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-clicks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-insights</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-signin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.httpcomponents.core5</groupId>
      <artifactId>httpcore5</artifactId>
      <version>5.4.4</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.linklet</groupId>
      <artifactId>linklet-webhooks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.elasticmq</groupId>
      <artifactId>elasticmq-rest-sqs_2.13</artifactId>
      <version>1.6.14</version>
      <!-- The queue is kept in memory, so it needs no database. -->
      <exclusions>
        <exclusion>
          <groupId>com.h2database</groupId>
          <artifactId>h2</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.scalikejdbc</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-serialization</artifactId>
      <version>1.2.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.victools</groupId>
      <artifactId>jsonschema-generator</artifactId>
      <version>4.38.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Only the optimizing compiler hashes passwords quickly, so it runs here, for that code alone. -->
          <argLine>-XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:CompilerDirectivesFile=src/test/compilers.json</argLine>
          <!-- Each test has its own service in memory, so classes run side by side, one for each core. -->
          <systemPropertyVariables>
            <junit.jupiter.execution.parallel.enabled>true</junit.jupiter.execution.parallel.enabled>
            <junit.jupiter.execution.parallel.mode.classes.default>concurrent</junit.jupiter.execution.parallel.mode.classes.default>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>rig</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- The tests module depends on this jar, so it must exist even when no test is compiled. -->
              <skip>false</skip>
              <includes>
                <include>dev/linklet/rig/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- Each of ElasticMQ's libraries keeps its defaults in a file of this name. -->
          <transformers combine.children="append">
            <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
              <resource>reference.conf</resource>
            </transformer>
          </transformers>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
