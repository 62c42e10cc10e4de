<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lab</groupId>
    <artifactId>dirty-csv-lab</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>runner</artifactId>

  <properties>
    <jline.version>4.6.0</jline.version>
    <harness.copy>${project.build.directory}/generated-sources/harness</harness.copy>
  </properties>

  <dependencies>
    <!-- First, so that Spark's versions of shared libraries win. -->
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
    </dependency>
    <dependency>
      <groupId>lab</groupId>
      <artifactId>jshell</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- A copy and not a dependency, so that no error in an exercise can break the runner. -->
          <execution>
            <id>copy-harness</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <sync todir="${harness.copy}">
                  <fileset dir="../exercises/src/test/java" includes="lab/harness/**"/>
                </sync>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>class-path-for-the-launcher</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <pathconvert property="jars" refid="maven.runtime.classpath" pathsep="${line.separator}">
                  <map from="${project.build.outputDirectory}" to="${project.build.directory}/${project.build.finalName}.jar"/>
                </pathconvert>
                <echo file="${project.build.directory}/jars.txt" encoding="UTF-8" message="${jars}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${harness.copy}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <!-- A handout has neither of these modules, nor the packages here that use them. -->
  <profiles>
    <profile>
      <id>instructor</id>
      <activation>
        <file>
          <exists>${basedir}/../generator/pom.xml</exists>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>lab</groupId>
          <artifactId>generator</artifactId>
          <version>${project.version}</version>
        </dependency>
        <dependency>
          <groupId>de.siegmar</groupId>
          <artifactId>fastcsv</artifactId>
        </dependency>
        <dependency>
          <groupId>com.samskivert</groupId>
          <artifactId>jmustache</artifactId>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>whole-kit</id>
      <activation>
        <file>
          <exists>${basedir}/../solutions/pom.xml</exists>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>lab</groupId>
          <artifactId>quarantine</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
