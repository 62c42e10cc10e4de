<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lab</groupId>
    <artifactId>dirty-csv-lab</artifactId>
    <version>1.0.1</version>
  </parent>
  <artifactId>quarantine</artifactId>

  <dependencies>
    <!-- Hadoop, Jackson and Apache Commons come with Spark, at the versions that a cluster has. -->
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <java.io.tmpdir>${project.build.directory}</java.io.tmpdir>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- target/quarantine-job.jar, for spark-submit: the job, and the libraries that Spark lacks. -->
    <profile>
      <id>submit</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <jar destfile="${project.build.directory}/quarantine-job.jar" duplicate="preserve">
                      <fileset dir="${project.build.outputDirectory}"/>
                      <zipfileset src="${de.siegmar:fastcsv:jar}" excludes="**/module-info.class"/>
                      <zipfileset src="${com.samskivert:jmustache:jar}" excludes="**/module-info.class"/>
                      <zipfileset src="${info.picocli:picocli:jar}" excludes="**/module-info.class"/>
                      <manifest>
                        <attribute name="Main-Class" value="lab.quarantine.cli.QuarantineCommand"/>
                      </manifest>
                    </jar>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
