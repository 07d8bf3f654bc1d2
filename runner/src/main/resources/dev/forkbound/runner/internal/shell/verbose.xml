<?xml version="1.0" encoding="UTF-8"?>
<!-- The log of -v. Control characters are replaced, so that a puzzle's message cannot act on a terminal. -->
<configuration>
  <appender name="err" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %replace(%msg%n%ex){'[\p{Cc}&amp;&amp;[^\r\n\t]]', '?'}%nopex</pattern>
    </encoder>
  </appender>
  <logger name="dev.forkbound" level="DEBUG"/>
  <!-- With its JMX beans turned off, Ignite logs a stack trace for each one that it did not make. -->
  <logger name="org.apache.ignite.internal.managers.systemview" level="OFF"/>
  <root level="INFO">
    <appender-ref ref="err"/>
  </root>
</configuration>
