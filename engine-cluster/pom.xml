<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.forkbound</groupId>
    <artifactId>forkbound-parent</artifactId>
    <version>1.3.0</version>
  </parent>

  <artifactId>engine-cluster</artifactId>
  <description>The search across machines, on Apache Ignite</description>

  <properties>
    <ignite.version>2.18.0</ignite.version>
    <!-- All that the launcher adds to forkbound.jar's class path. -->
    <cluster.directory>${project.build.directory}/cluster</cluster.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.forkbound</groupId>
      <artifactId>cluster-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.ignite</groupId>
      <artifactId>ignite-core</artifactId>
      <version>${ignite.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.ignite</groupId>
      <artifactId>ignite-slf4j</artifactId>
      <version>${ignite.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${cluster.directory}</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${cluster.directory}</outputDirectory>
              <includeScope>runtime</includeScope>
              <includeGroupIds>org.apache.ignite,javax.cache,org.jetbrains</includeGroupIds>
              <!-- A newer release then replaces the old one, and does not lie beside it. -->
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
