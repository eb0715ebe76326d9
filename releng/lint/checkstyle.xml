<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "configuration_1_3.dtd">
<module name="Checker">
  <module name="FileLength"><property name="max" value="400"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="CovariantEquals"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="MethodLength"><property name="max" value="60"/></module>
    <module name="MethodName"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="NestedIfDepth"><property name="max" value="2"/></module>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.to(Upper|Lower)Case\(\)|\.printStackTrace\(\)"/>
      <property name="message" value="Results must not depend on the locale, and errors must not show as stack traces."/>
    </module>
  </module>
</module>
