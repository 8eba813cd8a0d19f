<?xml version="1.0"?>
<!-- The controls alone, for aircraft that Ctrls packets break. packets.py packs them in this order. -->
<PropertyList>
  <generic>
    <input>
      <binary_mode>true</binary_mode>
      <byte_order>network</byte_order>
      <chunk><type>double</type><node>/controls/flight/aileron</node></chunk>
      <chunk><type>double</type><node>/controls/flight/elevator</node></chunk>
      <chunk><type>double</type><node>/controls/flight/rudder</node></chunk>
      <chunk><type>double</type><node>/controls/flight/flaps</node></chunk>
      <chunk><type>double</type><node>/controls/gear/brake-left</node></chunk>
      <chunk><type>double</type><node>/controls/gear/brake-right</node></chunk>
      <chunk><type>double</type><node>/controls/gear/brake-parking</node></chunk>
      <chunk><type>double</type><node>/controls/gear/copilot-brake-right</node></chunk>
      <chunk><type>double</type><node>/controls/engines/engine[0]/throttle</node></chunk>
      <chunk><type>double</type><node>/controls/engines/engine[1]/throttle</node></chunk>
      <chunk><type>double</type><node>/controls/engines/engine[2]/throttle</node></chunk>
      <chunk><type>double</type><node>/controls/engines/engine[3]/throttle</node></chunk>
      <chunk><type>double</type><node>/controls/engines/current-engine/throttle</node></chunk>
      <chunk><type>bool</type><node>/controls/gear/gear-down</node></chunk>
    </input>
  </generic>
</PropertyList>
