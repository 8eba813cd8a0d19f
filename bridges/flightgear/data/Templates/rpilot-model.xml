<?xml version="1.0"?>
<!-- The looks of the aircraft that hangar.py builds. It fills in the fields in braces. -->
<PropertyList>
  <model>
    <name>body</name>
    <path>Scenery/Models/Aircraft/{file}</path>
    <offsets>
      <heading-deg>{heading_deg}</heading-deg>
      <x-m>{x_m}</x-m>
      <z-m>{z_m}</z-m>
    </offsets>
  </model>
  <animation>
    <type>scale</type>
    <object-name>body</object-name>
    <x-offset>{scale}</x-offset>
    <y-offset>{scale}</y-offset>
    <z-offset>{scale}</z-offset>
  </animation>
  <animation>
    <type>select</type>
    {gear}
    <condition><property>/controls/gear/gear-down</property></condition>
  </animation>
</PropertyList>
