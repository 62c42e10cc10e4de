<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lab</groupId>
    <artifactId>dirty-csv-lab</artifactId>
    <version>1.0.1</version>
  </parent>
  <artifactId>solutions</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
    </dependency>
  </dependencies>

  <build>
    <!-- The exercises' own tests, copied: an IDE lets no two modules share a source root. -->
    <testSourceDirectory>${project.build.directory}/exercise-tests</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>copy-exercise-tests</id>
            <phase>generate-test-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <sync todir="${project.build.testSourceDirectory}">
                  <fileset dir="../exercises/src/test/java"/>
                </sync>
              </target>
            </configuration>
          </execution>
          <!-- Here, because this module is the last of the root's build. -->
          <execution>
            <id>how-to-start</id>
            <phase>test</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <echo level="info" taskname="lab">These were the kit's own tests. They say nothing of your exercises.
To start exercise 01, read LAB.md and run ./lab
or, with Maven alone: mvn test -Dex=01</echo>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <runOrder>alphabetical</runOrder>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
