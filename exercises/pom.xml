<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lab</groupId>
    <artifactId>dirty-csv-lab</artifactId>
    <version>1.0.1</version>
  </parent>
  <artifactId>exercises</artifactId>

  <properties>
    <!-- The root sets kitBuild while it tests the kit, and then the student's code is left alone. -->
    <kitBuild>false</kitBuild>
    <lab.skip>${session.topLevelProject.properties(kitBuild)}</lab.skip>
    <maven.build.timestamp.format>yyyyMMdd-HHmmss-SSSZ</maven.build.timestamp.format>
    <lab.verdict>${project.build.directory}/verdict-${maven.build.timestamp}</lab.verdict>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <!-- This module has no resources, and loading the plugin is a wait. -->
        <executions>
          <execution>
            <id>default-resources</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>default-testResources</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <skipMain>${lab.skip}</skipMain>
          <skip>${lab.skip}</skip>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <skip>${lab.skip}</skip>
              <!-- The verdict step below reports, and fails the build. -->
              <testFailureIgnore>true</testFailureIgnore>
              <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
              <runOrder>alphabetical</runOrder>
              <statelessTestsetInfoReporter>
                <disable>true</disable>
              </statelessTestsetInfoReporter>
              <systemPropertyVariables>
                <lab.verdict>${lab.verdict}</lab.verdict>
                <lab.cwd>${session.executionRootDirectory}</lab.cwd>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Runs LAB.md's primer. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <workingDirectory>${project.basedir}/..</workingDirectory>
          <longClasspath>true</longClasspath>
          <commandlineArgs>${spark.jvm.flags} -Dlog4j2.configurationFile=exercises/primer-log.properties -classpath %classpath lab.Primer</commandlineArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>verdict</id>
            <phase>test</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${lab.skip}</skip>
              <target unless="skipTests">
                <loadfile property="failed" srcFile="${lab.verdict}.failed" encoding="UTF-8" quiet="true"/>
                <loadfile property="passed" srcFile="${lab.verdict}.passed" encoding="UTF-8" quiet="true"/>
                <delete quiet="true">
                  <fileset dir="${project.build.directory}" includes="verdict-${maven.build.timestamp}.*"/>
                </delete>
                <fail if="failed" message="not solved yet.${line.separator}${line.separator}${failed}"/>
                <fail message="a test failed outside any task. See Surefire's results above.">
                  <condition>
                    <resourcecount when="greater" count="0">
                      <fileset dir="${project.build.directory}" includes="surefire-reports/TEST-*.xml" erroronmissingdir="false">
                        <date when="after" datetime="${maven.build.timestamp}" pattern="${maven.build.timestamp.format}" granularity="0"/>
                        <containsregexp expression="&lt;testsuite .*(failures|errors)=&quot;[1-9]"/>
                      </fileset>
                    </resourcecount>
                  </condition>
                </fail>
                <pathconvert property="numbers" pathsep=" ">
                  <sort>
                    <fileset dir="src/test/java/lab" includes="Ex*Test.java"/>
                  </sort>
                  <regexpmapper from="Ex(\d\d)\w+\.java" to="\1"/>
                </pathconvert>
                <fail unless="passed" message="no exercise ran.${line.separator}${line.separator}Choose one with -Dex=NN, where NN is one of${line.separator}${numbers}${line.separator}"/>
                <echo level="info" taskname="lab" message="${passed}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dex=06 or -Dex=6 compiles that exercise alone, so an error in another does no harm. -->
    <profile>
      <id>one-exercise</id>
      <activation>
        <property>
          <name>ex</name>
        </property>
      </activation>
      <properties>
        <lab.chosen>%regex[.*Ex0?\Q${ex}\E[A-Z].*]</lab.chosen>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <includes>
                <include>${lab.chosen}</include>
                <include>lab/Todo.java</include>
              </includes>
              <testIncludes>
                <include>${lab.chosen}</include>
                <include>lab/harness/**/*.java</include>
              </testIncludes>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <test>${lab.chosen}</test>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Once ./lab has been started, Spark's classes come from its archive: see MavenShortcut. -->
    <profile>
      <id>shortcut</id>
      <activation>
        <property>
          <name>ex</name>
        </property>
        <file>
          <exists>../.lab/build/stamp</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <useIncrementalCompilation>false</useIncrementalCompilation>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>shortcut</id>
                <phase>process-test-sources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <!-- The harness is compiled again only if it has changed, and the test always. -->
                    <dependset>
                      <srcfileset dir="src/test/java/lab/harness"/>
                      <targetfileset dir="target" includes="test-classes/**"/>
                    </dependset>
                    <delete quiet="true">
                      <fileset dir="target" includes="test-classes/lab/*"/>
                    </delete>
                    <path id="rest">
                      <fileset dir="${settings.localRepository}" includes="org/apache/maven/surefire/*/${surefire.version}/*.jar"/>
                      <pathelement location="${project.build.testOutputDirectory}"/>
                      <pathelement location="${project.build.outputDirectory}"/>
                    </path>
                    <echo file="target/shortcut.args" message="${line.separator}"/>
                    <java classname="lab.runner.launch.MavenShortcut" classpath="../.lab/build/runner.jar" fork="true">
                      <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
                      <arg file=".."/>
                      <arg value="${spark.version}"/>
                      <arg pathref="rest"/>
                      <arg file="target/shortcut.args"/>
                    </java>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>default-test</id>
                <configuration>
                  <!-- Surefire's class path goes by CLASSPATH, which a -cp in the file overrides. -->
                  <useManifestOnlyJar>false</useManifestOnlyJar>
                  <argLine>${spark.jvm.flags} @target/shortcut.args</argLine>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
