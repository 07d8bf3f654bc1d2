<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.forkbound</groupId>
    <artifactId>examples</artifactId>
    <version>1.3.0</version>
  </parent>

  <artifactId>rush-hour</artifactId>
  <description>Rush Hour: deepening with a key</description>
</project>
