<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.forkbound</groupId>
    <artifactId>forkbound-parent</artifactId>
    <version>1.3.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <packaging>pom</packaging>
  <description>Plug-ins to learn from</description>

  <modules>
    <module>queens</module>
    <module>fifteen</module>
    <module>clique</module>
    <module>rush-hour</module>
    <module>one-file</module>
    <module>tutorial</module>
    <module>library</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>engine-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
  </build>
</project>
