<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.forkbound</groupId>
    <artifactId>forkbound-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>cluster-tests</artifactId>
  <description>The cluster as a user meets it: real processes on loopback</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <!-- The tests start these as processes, so they have to be packaged first. -->
  <dependencies>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>runner</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>engine-cluster</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>queens</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>fifteen</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
