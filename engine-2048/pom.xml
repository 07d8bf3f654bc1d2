<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.forkbound</groupId>
    <artifactId>forkbound-parent</artifactId>
    <version>1.3.0</version>
  </parent>

  <artifactId>engine-2048</artifactId>
  <description>The 2048 puzzle</description>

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
</project>
