<?xml version="1.0"?>
<!-- A frame whose opening is the mission's tolerance. -->
<PropertyList>
  <path>next.ac</path>
  <animation>
    <type>scale</type>
    <property>/rpilot/window_ft</property>
    <y-factor>0.3048</y-factor>
    <z-factor>0.3048</z-factor>
    <x-factor>0.3048</x-factor>
  </animation>
  <animation>
    <enable-hot type="bool">false</enable-hot>
    <object-name>frame</object-name>
  </animation>
</PropertyList>
