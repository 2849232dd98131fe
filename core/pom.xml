<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>kinarow</groupId>
    <artifactId>kinarow-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>kinarow-core</artifactId>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
          <configuration>
            <targetClasses>kinarow.Checklist,kinarow.ColumnWalk,kinarow.GravityOrder,kinarow.DeadEnds,kinarow.BitSearch,kinarow.FreeOrder,kinarow.Tangle,kinarow.Budget</targetClasses>
            <!-- The exhaustive comparisons would take hours over every mutant. -->
            <targetTests>kinarow.SearchTest,kinarow.NamedCasesTest,kinarow.RefutationTest</targetTests>
            <outputFormats>CSV</outputFormats>
            <timeoutConstant>1500</timeoutConstant>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
