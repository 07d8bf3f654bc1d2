<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.forkbound</groupId>
    <artifactId>forkbound-parent</artifactId>
    <version>1.3.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>cp-sat</artifactId>
  <description>The CP-SAT baseline. It is not one of the build's modules: only its benchmark section builds it</description>

  <dependencies>
    <dependency>
      <groupId>com.google.ortools</groupId>
      <artifactId>ortools-java</artifactId>
      <version>9.15.6755</version>
    </dependency>
  </dependencies>
</project>
