<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lanescope</groupId>
    <artifactId>lanescope</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>releng</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.lanescope.ide.feature</module>
  </modules>

  <profiles>
    <!-- The product holds nothing of Lanescope, so it is built once for each target and cached. -->
    <profile>
      <id>ide</id>
      <modules>
        <module>org.lanescope.ide.product</module>
      </modules>
    </profile>
  </profiles>
</project>
