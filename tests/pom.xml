<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lanescope</groupId>
    <artifactId>lanescope</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>tests</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.lanescope.testkit</module>
    <module>org.lanescope.testrunner</module>
    <module>org.lanescope.engine.tests</module>
    <module>org.lanescope.views.tests</module>
    <module>org.lanescope.workbench.tests</module>
  </modules>

  <properties>
    <lanescope.cache>${user.home}/.cache/lanescope</lanescope.cache>
    <lanescope.full>false</lanescope.full>
    <lanescope.excludedTags>full</lanescope.excludedTags>
    <!-- Limits each module's tests, so that a hang ends as a failure. -->
    <surefire.timeout>3600</surefire.timeout>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
      <!-- LSP4J asks for a range, which would follow Gson's newest release and not the one that ships. -->
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>2.13.2</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- Plain tests: a class path, and no OSGi. -->
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <configuration>
            <compilerArgs>
              <arg>-Xlint:none</arg>
              <arg>-Xlint:rawtypes</arg>
              <arg>-Werror</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -XX:+UseSerialGC -Xmx3g</argLine>
            <excludedGroups>${lanescope.excludedTags}</excludedGroups>
            <systemPropertyVariables>
              <lanescope.root>${lanescope.root}</lanescope.root>
              <lanescope.full>${lanescope.full}</lanescope.full>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <skipIfEmpty>true</skipIfEmpty>
          </configuration>
        </plugin>

        <!-- Workbench tests: Eclipse with CDT and all of Lanescope, tested from outside the UI thread. -->
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-surefire-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <useUIHarness>true</useUIHarness>
            <useUIThread>false</useUIThread>
            <providerHint>junit5</providerHint>
            <product>org.eclipse.platform.ide</product>
            <application>org.eclipse.ui.ide.workbench</application>
            <argLine>--enable-native-access=ALL-UNNAMED -ea:org.lanescope...</argLine>
            <!-- The window manager and the pointer are beyond a test's control. releng/test names each test that needed this. -->
            <rerunFailingTestsCount>1</rerunFailingTestsCount>
            <trimStackTrace>false</trimStackTrace>
            <excludedGroups>${lanescope.excludedTags}</excludedGroups>
            <systemProperties>
              <lanescope.root>${lanescope.root}</lanescope.root>
              <lanescope.cache>${lanescope.cache}</lanescope.cache>
              <lanescope.full>${lanescope.full}</lanescope.full>
            </systemProperties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- releng/mvn sets the property when the target has SWTBot. -->
    <profile>
      <id>swtbot</id>
      <activation>
        <property>
          <name>lanescope.swtbot</name>
        </property>
      </activation>
      <modules>
        <module>org.lanescope.swtbot.tests</module>
      </modules>
    </profile>
    <profile>
      <id>full</id>
      <properties>
        <lanescope.full>true</lanescope.full>
        <lanescope.excludedTags/>
        <forkCount>2</forkCount>
        <surefire.timeout>7200</surefire.timeout>
      </properties>
    </profile>
  </profiles>
</project>
