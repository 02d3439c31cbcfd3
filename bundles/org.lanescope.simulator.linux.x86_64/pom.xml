<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lanescope</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.lanescope.simulator.linux.x86_64</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <make.options/>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>hip-runtime</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>make</executable>
              <!-- Relative paths, because make cannot handle a space in the checkout's path. -->
              <commandlineArgs>--silent -C native OUT=../target/classes/lanescope-hip ${make.options}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A newer compiler's warning fails the checks, but not a user's build. -->
    <profile>
      <id>warnings-are-errors</id>
      <activation>
        <property>
          <name>!skipChecks</name>
        </property>
      </activation>
      <properties>
        <make.options>"CC=gcc -Werror"</make.options>
      </properties>
    </profile>
  </profiles>
</project>
